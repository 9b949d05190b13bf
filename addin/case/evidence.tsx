import { DocumentText16Regular } from '@fluentui/react-icons/svg/document-text';
import { Mail16Regular } from '@fluentui/react-icons/svg/mail';
import { type ReactElement, useLayoutEffect, useRef } from 'react';
import type { CaseView } from '../../shared/api.ts';
import type { Passage } from '../../shared/primitives.ts';
import { useTranslate } from '../locales/language.ts';
import { PANE } from '../locales/pane.ts';
import { MARKS, SEGMENT_ROLES } from '../locales/terms.ts';
import styles from './evidence.module.css';
import { excerptOf, type Piece } from './excerpt.ts';
import { MailText } from './mail-text.tsx';

export interface Focus {
  passage: Passage;
  /** A person asked for it, so it stays in view however long the list of values is. */
  chosen: boolean;
}

function ExcerptPiece({ piece: { text, mark, highlight } }: { piece: Piece }): ReactElement {
  const translate = useTranslate();
  // A tab can shrink to nothing, which would join two columns into one number.
  const plain = <MailText>{text.replaceAll('\t', '\u2003')}</MailText>;
  const content = mark ? (
    <span className={styles.marked}>
      {mark === 'struck' ? <s>{plain}</s> : plain}
      <small>{translate(MARKS[mark])}</small>
    </span>
  ) : (
    plain
  );
  if (highlight === 'selected') return <mark>{content}</mark>;
  return highlight ? <span className={styles.otherPassage}>{content}</span> : content;
}

interface EvidenceProps {
  view: CaseView;
  focus: Focus;
  passages: Passage[];
}

export function Evidence({ view, focus, passages }: EvidenceProps): ReactElement | null {
  const translate = useTranslate();
  const sheet = useRef<HTMLQuoteElement>(null);

  // biome-ignore lint/correctness/useExhaustiveDependencies: the mark moves with the focus
  useLayoutEffect(() => {
    const mark = sheet.current?.querySelector('mark');
    if (!sheet.current || !mark) return;
    sheet.current.scrollTop = mark.offsetTop - Math.max(0, sheet.current.clientHeight - mark.offsetHeight) / 2;
  }, [focus]);

  const segment = view.segments.find(({ id }) => id === focus.passage.segmentId);
  if (!segment) return null;
  const part = view.parts.find(({ id }) => id === segment.partId);
  const place = [
    (!part || segment.role !== 'document') && translate(SEGMENT_ROLES[segment.role]),
    segment.page && translate(PANE.page, { page: segment.page }),
    segment.recognised && translate(PANE.recognised),
  ].filter(Boolean);

  return (
    <figure className={styles.evidence} data-chosen={focus.chosen} aria-label={translate(PANE.passage)}>
      <figcaption>
        {part ? <DocumentText16Regular /> : <Mail16Regular />}
        <span>
          {part && <MailText>{part.name}</MailText>}
          {part && place.length > 0 && ', '}
          {place.join(', ')}
        </span>
      </figcaption>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <blockquote ref={sheet} className={styles.sheet} tabIndex={0}>
        {excerptOf({ segment, selected: focus.passage, passages, withheld: view.withheld }).map((piece) => (
          <ExcerptPiece key={piece.key} piece={piece} />
        ))}
      </blockquote>
    </figure>
  );
}
