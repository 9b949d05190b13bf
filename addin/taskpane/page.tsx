import { FluentProvider, type Theme, webDarkTheme, webLightTheme } from '@fluentui/react-components';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { createRoot, type Root } from 'react-dom/client';
import type { Language } from '../../shared/primitives.ts';
import { LanguageContext } from '../locales/language.ts';
import './page.css';

// Fluent's own list ends, on Linux, in a face too wide for 320 px.
const fontFamilyBase = '"Segoe UI", -apple-system, BlinkMacSystemFont, Roboto, Arial, sans-serif';
const LIGHT: Theme = { ...webLightTheme, fontFamilyBase };
const DARK: Theme = { ...webDarkTheme, fontFamilyBase };

export function prefersDark(): boolean {
  return matchMedia('(prefers-color-scheme: dark)').matches;
}

export function createPageRoot(): Root {
  return createRoot(document.body.appendChild(Object.assign(document.createElement('div'), { id: 'root' })));
}

interface PageProps {
  language: Language;
  dark: boolean;
  children: ReactNode;
}

export function Page({ language, dark, children }: PageProps): ReactElement {
  useEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.style.colorScheme = dark ? 'dark' : 'light';
  }, [language, dark]);
  return (
    <FluentProvider className="page" theme={dark ? DARK : LIGHT}>
      <LanguageContext value={language}>{children}</LanguageContext>
    </FluentProvider>
  );
}
