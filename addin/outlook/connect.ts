import { withTimeLimit } from './call-office.ts';
import { OutlookError } from './outlook-error.ts';
import { followSelection, type Selection } from './selection.ts';
import { followTheme } from './theme.ts';

export interface Outlook {
  languageTag: string;
  selection: Selection;
  followTheme: typeof followTheme;
}

export async function connectToOutlook(): Promise<Outlook> {
  // The global is missing when Microsoft's CDN could not be reached.
  if (typeof Office === 'undefined') throw new OutlookError('outlook_missing');
  const { host } = await withTimeLimit(Office.onReady(), 'outlook_missing');
  if (host !== Office.HostType.Outlook) throw new OutlookError('outlook_missing');
  return { languageTag: Office.context.displayLanguage, selection: await followSelection(), followTheme };
}
