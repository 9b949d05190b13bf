import { createContext, useContext } from 'react';
import type { Language, Localized } from '../../shared/primitives.ts';

export const LOCALES: Record<Language, string> = { de: 'de-DE', en: 'en-GB' };

export function languageOf(languageTag: string): Language {
  return /^de\b/i.test(languageTag) ? 'de' : 'en';
}

export const LanguageContext = createContext<Language>('de');

export function useLanguage(): Language {
  return useContext(LanguageContext);
}

/** Placeholders are for the product's own values. Text from a mail is rendered by `MailText`, never filled in here. */
export type Translate = (text: Localized, values?: Record<string, string | number>) => string;

export function useTranslate(): Translate {
  const language = useLanguage();
  return (text, values = {}) => text[language].replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}
