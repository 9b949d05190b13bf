import type { Cascade } from './cascade.ts';
import { type Concealment, stronger, uncertain } from './concealment.ts';
import { outcomeOf } from './css/conditions.ts';
import type { Document, Text } from './document.ts';
import type { Gathered } from './gather.ts';
import { layOut, type Shown } from './layout/lay-out.ts';
import { pageStyle, type Style, type StyleContext } from './style.ts';

export interface Verdict {
  /** Nothing if every client shows the text. */
  concealment: Concealment | undefined;
  /** A bit for each client that shows it. */
  shownIn: bigint;
  /** In any client. */
  isStruck: boolean;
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

/** One layout, with a bit for each client that has it. */
interface View {
  shown: Shown;
  clients: bigint;
}

function combine(views: View[], { index }: Text, isKeptFromOutlook: boolean, outlookClients: bigint): Verdict {
  let [shownIn, isStruck, isMsoHidden] = [0n, false, false];
  let reason: Concealment | undefined;
  for (const { shown, clients } of views) {
    const [verdict, style] = [shown.verdicts[index], shown.placed[index]?.style];
    if (!verdict) shownIn |= clients;
    else if (reason?.visibility !== 'uncertain') reason = verdict;
    isStruck ||= style?.isStruck === true;
    isMsoHidden ||= style?.isHiddenInOutlook === true;
  }
  if (shownIn === 0n) return { concealment: reason, shownIn, isStruck };
  if (isKeptFromOutlook || isMsoHidden)
    return { concealment: CLIENT_DEPENDENT, shownIn: shownIn & ~outlookClients, isStruck };
  return { concealment: reason && CLIENT_DEPENDENT, shownIn, isStruck };
}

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
  const viewsByOutcome = new Map<string, View>();
  let outlookClients = 0n;
  for (const [index, client] of cascade.clients.entries()) {
    const outcome = outcomeOf(cascade.conditions, client);
    const options = {
      sheet: context.sheet,
      spend: context.spend,
      document,
      cascade,
      client,
      hasRightToLeftText,
      pageStyle: client.isDark ? dark : light,
    };
    const view = viewsByOutcome.get(outcome) ?? { shown: layOut(options), clients: 0n };
    view.clients |= 1n << BigInt(index);
    if (client.isOutlook) outlookClients |= 1n << BigInt(index);
    viewsByOutcome.set(outcome, view);
  }
  const views = [...viewsByOutcome.values()];
  return {
    pageStyle: light,
    allClients: (1n << BigInt(cascade.clients.length)) - 1n,
    outlookClients,
    verdictOf(text, style) {
      const verdict = combine(views, text, gathered.notInOutlook.has(text.index), outlookClients);
      // The text's own element says best why it is hidden.
      if (verdict.concealment?.visibility === 'hidden')
        verdict.concealment = stronger(style.concealment, verdict.concealment);
      else if (gathered.sheet.isOpaque) return { ...verdict, concealment: OPAQUE_SHEET, shownIn: 0n };
      return verdict;
    },
  };
}
