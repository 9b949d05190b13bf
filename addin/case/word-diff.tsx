import { ArrowRight12Regular } from '@fluentui/react-icons/svg/arrow-right';
import { type ChangeObject, diffWordsWithSpace } from 'diff';
import type { ReactElement } from 'react';
import { useTranslate } from '../locales/language.ts';
import { PANE } from '../locales/pane.ts';
import { MailText } from './mail-text.tsx';
import styles from './values.module.css';

function Side({ words, Changed }: { words: ChangeObject<string>[]; Changed: 'del' | 'ins' }): ReactElement[] {
  let offset = 0;
  return words.map(({ value, added, removed }) => {
    const Tag = added || removed ? Changed : 'span';
    offset += value.length;
    return (
      <Tag key={offset}>
        <MailText>{value}</MailText>
      </Tag>
    );
  });
}

export function WordDiff({ before, after }: { before: string; after: string }): ReactElement {
  const translate = useTranslate();
  const words = diffWordsWithSpace(before, after);
  return (
    <>
      <span className={styles.before}>
        <span className={styles.spoken}>{translate(PANE.before)} </span>
        <Side words={words.filter(({ added }) => !added)} Changed="del" />
      </span>{' '}
      <span className={styles.after}>
        <ArrowRight12Regular aria-label={translate(PANE.after)} />{' '}
        {after ? <Side words={words.filter(({ removed }) => !removed)} Changed="ins" /> : translate(PANE.removed)}
      </span>
    </>
  );
}
