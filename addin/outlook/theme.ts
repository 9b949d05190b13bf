import { callOffice } from './call-office.ts';

/** Outlook leaves `isDarkTheme` unset, so the background colour has to tell. */
export function isDarkColour(hexColour: string): boolean {
  const [red = 255, green = 255, blue = 255] = (hexColour.match(/[0-9a-f]{2}/gi) ?? []).map((pair) =>
    Number.parseInt(pair, 16),
  );
  return 0.299 * red + 0.587 * green + 0.114 * blue < 128;
}

/** Reports Outlook's theme now and on each change. A client that has no theme reports nothing. */
export function followTheme(onTheme: (dark: boolean) => void): void {
  const { officeTheme, mailbox } = Office.context;
  if (!officeTheme?.bodyBackgroundColor) return;
  const report = (theme: Office.OfficeTheme): void => onTheme(isDarkColour(theme.bodyBackgroundColor));
  const onChange = (event: Office.OfficeThemeChangedEventArgs): void => report(event.officeTheme);
  report(officeTheme);
  // Without the event the pane keeps its first theme, which is no reason to stop anyone's work.
  callOffice<void>((done) => mailbox.addHandlerAsync(Office.EventType.OfficeThemeChanged, onChange, done)).catch(
    () => undefined,
  );
}
