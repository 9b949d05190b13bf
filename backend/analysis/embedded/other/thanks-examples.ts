import type { Examples } from '../../../playbooks/recognition.ts';

export const THANKS_EXAMPLES: Examples = {
  de: [
    'Danke\ndie Lieferung SO-31414 ist heute vollständig und unbeschädigt angekommen. Vielen Dank!',
    'AW: Reklamation 4294340\nder Ersatz ist da, alles bestens. Die Sache ist für uns erledigt.',
    'AW: Rechnungskopie AR-2025-67912\ndanke, die Rechnung habe ich erhalten.',
    'AW: Stornierung 52868\ndanke für die Bestätigung.',
    'Lob\nkein Grund zur Beschwerde, im Gegenteil: Die neuen Zangen sind hervorragend.',
    'AW: Lieferstatus 71938\nsuper, dann weiß ich Bescheid.',
    'Frohe Weihnachten\nwir wünschen Ihnen schöne Feiertage und danken für die Zusammenarbeit.',
    'AW: Bestellung WB-8278\nok, passt.',
  ],
  en: [
    'Thanks\norder AB-729973 arrived this morning in perfect condition. Great service.',
    'Re: Copy invoice 59325\ngot it, thank you.',
    'Re: Damaged goods\nthe replacements came today, no further complaints. You can close the case.',
    'Re: Cancel order 69893\nnoted, thanks for sorting that.',
    "Season's greetings\nwishing you and your team a merry Christmas.",
  ],
};
