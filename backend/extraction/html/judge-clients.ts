import type { Cascade } from './cascade.ts';
import { type Concealment, uncertain } from './concealment.ts';
import { outcomeOf } from './css/conditions.ts';
import type { Document, Text } from './document.ts';
import type { Gathered } from './gather.ts';
import { layOut } from './layout/lay-out.ts';
import { pageStyle, type Style, type StyleContext } from './style.ts';

export interface Verdict {
  /** Nothing if every client shows the text. */
  concealment: Concealment | undefined;
  /** A bit for each client that shows it. */
  shownIn: bigint;
}

export interface Judgement {
  /** What the desktop client's styles descend from. */
  pageStyle: Style;
  allClients: bigint;
  outlookClients: bigint;
  verdictOf(text: Text, style: Style): Verdict;
}

const CLIENT_DEPENDENT = uncertain('client_dependent');
const OPAQUE_SHEET = uncertain('unmodelled_css');
const RIGHT_TO_LEFT_LETTER = /[\u05d0-\u05ea\u0620-\u064a]{2}/;

/** Lays the document out once for each way in which clients style it. */
export function judgeClients(
  document: Document,
  gathered: Gathered,
  cascade: Cascade,
  context: StyleContext,
): Judgement {
  const light = pageStyle(false);
  const dark = gathered.supportsDarkMode ? pageStyle(true) : light;
  const hasRightToLeftText = document.nodes.some(
    (node) => node.kind === 'text' && RIGHT_TO_LEFT_LETTER.test(node.text),
  );
  const layouts = new Map<string, { verdicts: (Concealment | undefined)[]; clients: bigint }>();
  let outlookClients = 0n;
  for (const [index, client] of cascade.clients.entries()) {
    const outcome = outcomeOf(cascade.conditions, client);
    const layout = layouts.get(outcome) ?? {
      verdicts: layOut({
        ...context,
        document,
        cascade,
        client,
        hasRightToLeftText,
        pageStyle: client.isDark ? dark : light,
      }),
      clients: 0n,
    };
    layout.clients |= 1n << BigInt(index);
    if (client.isOutlook) outlookClients |= 1n << BigInt(index);
    layouts.set(outcome, layout);
  }
  const all = [...layouts.values()];
  const allClients = (1n << BigInt(cascade.clients.length)) - 1n;
  const shown: Verdict = { concealment: undefined, shownIn: allClients };
  return {
    pageStyle: light,
    allClients,
    outlookClients,
    verdictOf({ index }, style) {
      const reasons = all.map(({ verdicts }) => verdicts[index]);
      const isKeptFromOutlook = style.isHiddenInOutlook || gathered.notInOutlook.has(index);
      if (reasons.every((reason) => reason?.visibility === 'hidden')) return { concealment: reasons[0], shownIn: 0n };
      if (gathered.sheet.isOpaque) return { concealment: OPAQUE_SHEET, shownIn: 0n };
      if (!isKeptFromOutlook && reasons.every((reason) => reason === undefined)) return shown;
      const shownIn = all.reduce((bits, { clients }, place) => (reasons[place] ? bits : bits | clients), 0n);
      const doubt = shownIn === 0n ? reasons.find((reason) => reason?.visibility === 'uncertain') : undefined;
      return {
        concealment: doubt ?? CLIENT_DEPENDENT,
        shownIn: isKeptFromOutlook ? shownIn & ~outlookClients : shownIn,
      };
    },
  };
}
