import { Link } from '@fluentui/react-components';
import { type ReactElement, type Ref, useState } from 'react';
import type { CaseView } from '../../shared/api.ts';
import { useTranslate } from '../locales/language.ts';
import { PANE } from '../locales/pane.ts';
import { MARKS, SEGMENT_ROLES } from '../locales/terms.ts';
import styles from './case.module.css';
import { Disclosure } from './disclosure.tsx';
import { MailText } from './mail-text.tsx';
import { Quote } from './quote.tsx';

/** Shown at a time, so that thousands of hidden scraps cannot freeze the pane. */
const STEP_COUNT = 20;

export function WithheldList({ view, ref }: { view: CaseView; ref: Ref<HTMLDetailsElement> }): ReactElement | null {
  const translate = useTranslate();
  const [shown, setShown] = useState(STEP_COUNT);
  const count = view.withheld.length;
  if (count === 0) return null;
  // What gave cause for a warning comes first, however many harmless scraps surround it.
  const suspect = new Set(view.findings.map(({ severity, withheldId }) => severity !== 'info' && withheldId));
  const ordered = view.withheld.toSorted((first, second) => +suspect.has(second.id) - +suspect.has(first.id));
  return (
    <Disclosure ref={ref} title={translate(count === 1 ? PANE.withheldOne : PANE.withheldMany, { count })}>
      <p>{translate(PANE.withheldNote)}</p>
      {ordered.slice(0, shown).map(({ id, partId, visibility, text }) => (
        <div key={id} className={styles.withheld}>
          <small>
            <MailText>{view.parts.find((part) => part.id === partId)?.name ?? translate(SEGMENT_ROLES.body)}</MailText>
            {` · ${translate(visibility === 'hidden' ? PANE.hidden : MARKS.uncertain)}`}
          </small>
          <Quote>{text}</Quote>
        </div>
      ))}
      {count > shown && <Link onClick={() => setShown(shown + STEP_COUNT)}>{translate(PANE.showMore)}</Link>}
    </Disclosure>
  );
}
