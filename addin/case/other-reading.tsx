import { Link } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import type { CaseView } from '../../shared/api.ts';
import type { CaseTypeInfo } from '../../shared/case-type.ts';
import type { Passage } from '../../shared/primitives.ts';
import type { OtherReading as Reading } from '../../shared/proposal.ts';
import { useTranslate } from '../locales/language.ts';
import { PANE } from '../locales/pane.ts';
import { OTHER_READING } from '../locales/steps.ts';
import styles from './case.module.css';
import { Facts } from './facts.tsx';
import { MailValue } from './mail-text.tsx';

/** An analyser that the mail has steered must not fill the pane with the sender's words. */
const MAX_SHOWN_ENTRIES = 5;
const MAX_SHOWN_LENGTH = 80;

interface OtherReadingProps {
  reading: Reading;
  segments: CaseView['segments'];
  caseTypes: CaseTypeInfo[];
  onShow(passage: Passage): void;
}

function Rest({ of }: { of: unknown[] }): ReactElement | null {
  const translate = useTranslate();
  const count = of.length - MAX_SHOWN_ENTRIES;
  return count > 0 ? <span>{translate(OTHER_READING.more, { count })}</span> : null;
}

/** What the analyser that was not followed points at. Nothing of it is in the package. */
export function OtherReading({ reading, segments, caseTypes, onShow }: OtherReadingProps): ReactElement {
  const translate = useTranslate();

  function link(passage: Passage): ReactElement {
    const text = segments.find(({ id }) => id === passage.segmentId)?.text.slice(passage.start, passage.end) ?? '';
    return (
      <Link inline onClick={() => onShow(passage)}>
        <MailValue>{text.length > MAX_SHOWN_LENGTH ? `${text.slice(0, MAX_SHOWN_LENGTH)}…` : text}</MailValue>
      </Link>
    );
  }

  function values(found: Reading['requests'][number]['fields'][string]): ReactElement {
    if (!Array.isArray(found)) return link(found);
    return (
      <>
        {found.slice(0, MAX_SHOWN_ENTRIES).map(({ quantity, sku }) => (
          <div key={`${sku.segmentId} ${sku.start}`}>
            {link(quantity)} × {link(sku)}
          </div>
        ))}
        <Rest of={found} />
      </>
    );
  }

  return (
    <div className={styles.otherReading}>
      <p>{translate(OTHER_READING[reading.by])}</p>
      {reading.requests.length === 0 && <b>{translate(OTHER_READING.nothing)}</b>}
      {reading.requests.slice(0, MAX_SHOWN_ENTRIES).map(({ caseType, fields }, index) => {
        const texts = caseTypes.find((known) => known.caseType === caseType)?.texts;
        const labelled = Object.entries(texts?.labels ?? {});
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: requests can repeat, and are never reordered
          <div key={index}>
            <b>{translate(texts?.title ?? PANE.otherMail)}</b>
            <Facts facts={labelled.map(([name, label]) => [label, fields[name] && values(fields[name])])} />
          </div>
        );
      })}
      <Rest of={reading.requests} />
    </div>
  );
}
