import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import type { Localized } from '../../shared/primitives.ts';
import type { ApiClient } from '../api/client.ts';
import { problemOf } from '../case/problem.tsx';
import { useTranslate } from '../locales/language.ts';
import { PROBLEMS, type ProblemCode } from '../locales/problems.ts';
import styles from './demo.module.css';
import { DEMO } from './texts.ts';

const REFRESH_MILLISECONDS = 1000;

export interface TableRow {
  key: string;
  emphasised?: boolean;
  cells: ReactNode[];
}

interface LiveTableProps<Entry> {
  api: ApiClient;
  title: Localized;
  columns: Localized[];
  load(api: ApiClient): Promise<Entry[]>;
  toRow(entry: Entry): TableRow;
}

function useLive<Entry>(api: ApiClient, load: (api: ApiClient) => Promise<Entry[]>): Entry[] | ProblemCode {
  const [outcome, setOutcome] = useState<Entry[] | ProblemCode>([]);
  useEffect(() => {
    let wanted = true;
    async function refresh(): Promise<void> {
      if (!wanted) return;
      const latest = document.hidden ? undefined : await load(api).catch(problemOf);
      if (wanted && latest) setOutcome(latest);
      // Asking again would not change a refusal.
      if (latest !== 'forbidden' && latest !== 'unauthenticated') setTimeout(refresh, REFRESH_MILLISECONDS);
    }
    refresh();
    return () => {
      wanted = false;
    };
  }, [api, load]);
  return outcome;
}

export function LiveTable<Entry>({ api, title, columns, load, toRow }: LiveTableProps<Entry>): ReactElement {
  const translate = useTranslate();
  const entries = useLive(api, load);
  const rows = typeof entries === 'string' ? [] : entries.map(toRow);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section className={styles.ledger} aria-label={translate(title)} tabIndex={0}>
      <h2 className={styles.cardTitle}>{translate(title)}</h2>
      {rows.length === 0 ? (
        <p className={styles.empty}>{translate(typeof entries === 'string' ? PROBLEMS[entries] : DEMO.noEntries)}</p>
      ) : (
        <table>
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column.en}>{translate(column)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ key, emphasised, cells }) => (
              <tr key={key} data-emphasised={emphasised}>
                {columns.map((column, index) => (
                  <td key={column.en}>{cells[index]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
