import type { Examples } from '../../../playbooks/recognition.ts';

export const COVER_EXAMPLES: Examples = {
  de: [
    'Unterlagen\nsiehe Anhang.',
    'Dokument\nanbei.',
    'Schreiben\nbitte beachten Sie das beigefügte Schreiben.',
    'Scan\nGescanntes Dokument vom Kopierer im Anhang.',
    'Zur Bearbeitung\nim Anhang das Dokument mit der Bitte um Bearbeitung.',
    'Wie besprochen\nwie besprochen die Datei.',
    'WG:\nzur Info, bitte übernehmen.',
    'Weiterleitung\ndas ist bei mir gelandet, kannst du dich darum kümmern?',
    'Ihre Dokumente\nin der Anlage erhalten Sie Ihre Belege als PDF.',
    'Post\nanliegend unser Brief zur Kenntnis und weiteren Veranlassung.',
    'Beilage\nin der Beilage senden wir Ihnen die Unterlagen.',
  ],
  en: [
    'Documents\nplease see attached.',
    'Letter\nplease find our letter enclosed.',
    'Scan\nScanned document attached.',
    'Fwd:\nFYI, can you take care of this one?',
    'As discussed\nhere is the file we talked about.',
    'For processing\nattached for your attention and processing.',
    'Paperwork\nyour documents are attached as PDF.',
  ],
};
