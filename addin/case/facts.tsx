import { Fragment, type ReactElement, type ReactNode } from 'react';
import type { Localized } from '../../shared/primitives.ts';
import { useTranslate } from '../locales/language.ts';
import styles from './case.module.css';

/** Labelled values. One that is false or absent is left out. */
export function Facts({ facts }: { facts: [label: Localized, value: ReactNode][] }): ReactElement {
  const translate = useTranslate();
  return (
    <dl className={styles.facts}>
      {facts
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <Fragment key={label.en}>
            <dt>{translate(label)}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
    </dl>
  );
}
