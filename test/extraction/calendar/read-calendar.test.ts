import { describe, expect, it } from 'vitest';
import { readCalendar } from '../../../backend/extraction/calendar/read-calendar.ts';
import { expectWithheld, readWith } from '../office/build-office.ts';

const invitation = (...lines) =>
  ['BEGIN:VCALENDAR', 'BEGIN:VEVENT', ...lines, 'END:VEVENT', 'END:VCALENDAR'].join('\r\n');

describe('readCalendar', () => {
  it('shows title, time, place, organiser and description', async () => {
    const file = invitation(
      'DESCRIPTION:Erstens\\, kurz\\nZweitens',
      'UID:1',
      'DTSTART;TZID="(UTC+01:00) Berlin":20261204T093000',
      'ORGANIZER;CN="Roth, Ida":mailto:ida@absender.example',
      'SUMMARY;LANGUAGE=de:Pr\xc3\r\n \xbcfung',
      'LOCATION:Halle 2',
    );
    expect(await readWith(readCalendar, Buffer.from(file, 'latin1'))).toMatchObject({
      text: 'Prüfung\n2026-12-04 09:30\nHalle 2\nRoth, Ida\nErstens, kurz\nZweitens\n',
      hidden: [],
    });
  });

  it.each([
    [['X-NOTIZ:ein MARKER']],
    [['DESCRIPTION:a', 'DESCRIPTION:ein MARKER']],
    [['BEGIN:VALARM', 'DESCRIPTION:ein MARKER', 'END:VALARM']],
  ])('withholds %j', async (lines) => {
    expectWithheld(await readWith(readCalendar, invitation(...lines)), 'properties');
  });

  it('judges a formatted description as HTML', async () => {
    const file = invitation(
      'DESCRIPTION:Termin',
      'X-ALT-DESC;FMTTYPE=text/html:<p>Termin</p><p style="display:none">MARKER</p>',
    );
    const { text, hidden } = await readWith(readCalendar, file);
    expect([text.trim(), hidden.map((passage) => passage.text.trim())]).toEqual(['Termin', ['MARKER']]);
  });

  it('hands on an attached file', async () => {
    const { files } = await readWith(
      readCalendar,
      invitation('ATTACH;ENCODING=BASE64;VALUE=BINARY;X-FILENAME=a.txt:SGFsbG8='),
    );
    expect(files).toEqual([{ name: 'a.txt', bytes: Buffer.from('Hallo') }]);
  });

  it('refuses an invitation that is cut off', async () => {
    await expect(readWith(readCalendar, 'BEGIN:VCALENDAR\nBEGIN:VEVENT\nSUMMARY:a')).rejects.toMatchObject({
      status: 'corrupt',
    });
  });
});
