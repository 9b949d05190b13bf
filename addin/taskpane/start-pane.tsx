import type { ReactNode } from 'react';
import { createApiClient } from '../api/client.ts';
import { Problem, problemOf } from '../case/problem.tsx';
import { languageOf } from '../locales/language.ts';
import { connectToOutlook } from '../outlook/connect.ts';
import { createPageRoot, Page, prefersDark } from './page.tsx';
import { Pane, WithoutCase } from './pane.tsx';

export async function startPane({ getToken }: { getToken(): Promise<string> }): Promise<void> {
  const root = createPageRoot();
  const render = (content: ReactNode, languageTag: string, dark = prefersDark()): void =>
    root.render(
      <Page language={languageOf(languageTag)} dark={dark}>
        {content}
      </Page>,
    );
  try {
    const { languageTag, selection, followTheme } = await connectToOutlook();
    const pane = <Pane api={createApiClient({ getToken })} selection={selection} />;
    render(pane, languageTag);
    followTheme((dark) => render(pane, languageTag, dark));
  } catch (error) {
    const problem = <Problem code={problemOf(error)} onRetry={() => location.reload()} />;
    render(<WithoutCase>{problem}</WithoutCase>, navigator.language);
  }
}
