import { Checkmark12Filled } from '@fluentui/react-icons/svg/checkmark';
import type { ReactElement } from 'react';
import type { CaseTypeTexts } from '../../shared/case-type.ts';
import type { Passage } from '../../shared/primitives.ts';
import { formatValue } from '../locales/format.ts';
import { useLanguage, useTranslate } from '../locales/language.ts';
import { PANE } from '../locales/pane.ts';
import { MailText } from './mail-text.tsx';
import { isSamePassage, passageOf, type ValueRow } from './value-rows.ts';
import styles from './values.module.css';
import { WordDiff } from './word-diff.tsx';

interface RowProps {
  row: ValueRow;
  texts: CaseTypeTexts | undefined;
}

function Value({ row, texts }: RowProps): ReactElement {
  const language = useLanguage();
  const translate = useTranslate();
  const show = (value: ValueRow['new']): string => {
    if (value === null) return '';
    if (row.kind === 'flag') return translate(PANE.yes);
    // A playbook may name a coded value, such as an order's state, by the label `field.value`.
    return texts?.labels[`${row.field}.${value}`]?.[language] ?? formatValue({ ...row, value }, language);
  };
  if (row.old !== null && row.old !== row.new) return <WordDiff before={show(row.old)} after={show(row.new)} />;
  if (row.new === null) return <span className={styles.missing}>{translate(PANE.missing)}</span>;
  return (
    <span data-kind={row.kind}>
      {row.item && `${row.new} × `}
      <MailText>{row.item ? row.item.name || row.item.sku : show(row.new)}</MailText>
    </span>
  );
}

function RowContent({ row, texts }: RowProps): ReactElement {
  const translate = useTranslate();
  const { provenance, item, field } = row;
  const label = texts?.labels[field];
  const check = row.check === undefined ? undefined : texts?.checks[row.check];
  return (
    <>
      <span className={styles.label}>{item ? <MailText>{item.sku}</MailText> : label ? translate(label) : field}</span>
      <span className={styles.value}>
        <Value row={row} texts={texts} />
        {check && (
          <small className={styles.check}>
            <Checkmark12Filled /> {translate(check)}
          </small>
        )}
        {provenance?.source === 'person' && <small>{translate(PANE.enteredBy, { name: provenance.personName })}</small>}
        {provenance?.source === 'reference' && <small>{translate(PANE.fromRecords)}</small>}
      </span>
    </>
  );
}

interface ValueListProps {
  rows: ValueRow[];
  texts: CaseTypeTexts | undefined;
  selected: Passage | undefined;
  onSelect(passage: Passage): void;
}

export function ValueList({ rows, texts, selected, onSelect }: ValueListProps): ReactElement {
  return (
    <ul className={styles.list}>
      {rows.map((row, index) => {
        const passage = passageOf(row);
        const content = <RowContent row={row} texts={texts} />;
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: order lines can repeat, and rows are never reordered
          <li key={index} data-wide={row.kind === 'iban' && row.old !== null}>
            {passage ? (
              <button
                type="button"
                className={styles.row}
                aria-current={isSamePassage(passage, selected)}
                onClick={({ currentTarget }) => {
                  onSelect(passage);
                  currentTarget.scrollIntoView({ block: 'nearest' });
                }}
              >
                {content}
              </button>
            ) : (
              <div className={styles.row}>{content}</div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
