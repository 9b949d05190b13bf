import { Select } from '@fluentui/react-components';
import type { ReactElement } from 'react';
import { people } from '../../samples/people.json';
import type { Role } from '../../shared/api.ts';
import type { Language } from '../../shared/primitives.ts';
import { useLanguage, useTranslate } from '../locales/language.ts';
import { ROLES } from '../locales/terms.ts';
import styles from './demo.module.css';
import { DEMO } from './texts.ts';

interface TopBarProps {
  personId: string;
  onPerson(personId: string): void;
  onLanguage(language: Language): void;
}

export function TopBar({ personId, onPerson, onLanguage }: TopBarProps): ReactElement {
  const translate = useTranslate();
  const language = useLanguage();
  return (
    <header className={styles.top}>
      <img src="/icons/icon-64.png" alt="" width={28} height={28} />
      <h1>Schleuse</h1>
      <p>
        <b>{translate(DEMO.simulated)}</b> {translate(DEMO.explanation)}
      </p>
      <label htmlFor="person">{translate(DEMO.person)}</label>
      <Select id="person" value={personId} onChange={(_event, { value }) => onPerson(value)}>
        {people.map(({ id, name, roles }) => (
          <option key={id} value={id}>
            {name} · {roles.map((role) => translate(ROLES[role as Role])).join(', ')}
          </option>
        ))}
      </Select>
      <Select
        aria-label={translate(DEMO.language)}
        value={language}
        onChange={(_event, { value }) => onLanguage(value as Language)}
      >
        <option value="de">Deutsch</option>
        <option value="en">English</option>
      </Select>
    </header>
  );
}
