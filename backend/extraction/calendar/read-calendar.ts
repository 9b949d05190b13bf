import { readAlternatives } from '../container/mime-entity.ts';
import { joinReadings } from '../join-readings.ts';
import { withheld } from '../office/reading-builder.ts';
import { type Budget, type Reader, type Reading, UnreadablePart } from '../reader.ts';
import { type ContentLine, contentLines } from './content-lines.ts';

const ENTRIES = new Set(['VEVENT', 'VTODO', 'VJOURNAL']);
/** What a calendar shows of an entry besides its description, in this order. */
const SHOWN = ['SUMMARY', 'DTSTART', 'DTEND', 'DUE', 'LOCATION', 'ORGANIZER'];
const DESCRIPTIONS = ['DESCRIPTION', 'X-ALT-DESC'];
/** Identifiers, addresses and codes that make an invitation work, and say nothing to a person. */
const TECHNICAL =
  /^(?:UID|PRODID|ATTENDEE|ATTACH|URL|R?RULE|X-MICROSOFT-(?:SKYPETEAMS|SCHEDULING|ONLINEMEETING|LOCATION)\w*|X-GOOGLE-CONFERENCE|X-APPLE-STRUCTURED-LOCATION)$/;
const DATE_TIME = /^(\d{4})(\d\d)(\d\d)(?:T(\d\d)(\d\d)\d\d(Z)?)?$/;

export const readCalendar: Reader = async (file, budget) => {
  const open: string[] = [];
  const entries: ContentLine[][] = [];
  const unshown: ContentLine[] = [];
  for (const line of contentLines(file)) {
    const entry = ENTRIES.has(open.at(-1) ?? '') ? entries.at(-1) : undefined;
    if (line.name === 'BEGIN') {
      open.push(line.value.trim().toUpperCase());
      if (ENTRIES.has(open.at(-1) ?? '')) entries.push([]);
    } else if (line.name === 'END') open.pop();
    else (entry ?? unshown).push(line);
  }
  if (open.length > 0) throw new UnreadablePart('corrupt', 'The invitation is cut off.');
  const readings = [{ visible: [], hidden: withhold(unshown) }] as Reading[];
  for (const entry of entries) readings.push(await readEntry(entry, budget));
  return joinReadings(readings);
};

/** A value without a space is a code or a time. */
function withhold(lines: ContentLine[]): Reading['hidden'] {
  const prose = lines.filter(({ name, value }) => !TECHNICAL.test(name) && /\s/.test(value.trim()));
  return withheld(
    prose.map(({ value }) => value),
    'properties',
  );
}

async function readEntry(lines: ContentLine[], budget: Budget): Promise<Reading> {
  // Of a repeated property, calendars show one.
  const used = [...SHOWN, ...DESCRIPTIONS].map((wanted) => lines.find(({ name }) => name === wanted));
  const heading = used.slice(0, SHOWN.length).flatMap((line) => (line?.value ? [`${displayed(line)}\n`] : []));
  const [plain, html] = used.slice(SHOWN.length).map((line) => line?.value);
  const description = html
    ? await readAlternatives({ plain, html }, budget)
    : { visible: [{ text: `${plain ?? ''}\n` }], hidden: [] };
  const files = lines
    .filter(({ name, parameters }) => name === 'ATTACH' && parameters.get('ENCODING')?.toUpperCase() === 'BASE64')
    .map(({ parameters, value }) => ({
      name: parameters.get('FILENAME') ?? parameters.get('X-FILENAME') ?? parameters.get('X-APPLE-FILENAME') ?? '',
      bytes: Buffer.from(value, 'base64'),
    }));
  return joinReadings([
    { visible: [{ text: heading.join('') }], hidden: withhold(lines.filter((line) => !used.includes(line))), files },
    { ...description, visible: description.visible.map((text) => ({ ...text, role: 'document' })) },
  ]);
}

function displayed({ name, parameters, value }: ContentLine): string {
  if (name === 'ORGANIZER') return parameters.get('CN') ?? value.replace(/^mailto:/i, '');
  const [, year, month, day, hour, minute, universal] = (/^D/.test(name) && DATE_TIME.exec(value)) || [];
  if (!year) return value;
  return `${year}-${month}-${day}${hour ? ` ${hour}:${minute}` : ''}${universal ? ' UTC' : ''}`;
}
