import { Button } from '@fluentui/react-components';
import { Edit16Regular } from '@fluentui/react-icons/svg/edit';
import type { ReactElement } from 'react';
import type { Localized } from '../../shared/primitives.ts';
import { useTranslate } from '../locales/language.ts';
import styles from './case.module.css';

interface SectionHeadProps {
  title: Localized;
  editLabel: Localized;
  /** Absent where this person cannot change the section. */
  onEdit: (() => void) | undefined;
}

export function SectionHead({ title, editLabel, onEdit }: SectionHeadProps): ReactElement {
  const translate = useTranslate();
  return (
    <div className={styles.sectionHead}>
      <h2>{translate(title)}</h2>
      {onEdit && (
        <Button appearance="subtle" size="small" icon={<Edit16Regular />} onClick={onEdit}>
          {translate(editLabel)}
        </Button>
      )}
    </div>
  );
}
