import type { Report } from './evaluate-mails.ts';
import { FAULT_KINDS } from './faults.ts';
import type { ScoredCase } from './score-case.ts';
import type { Figures, SetSummary } from './summarise.ts';

/** The text and the HTML page show the same tables. */
export interface Table {
  head: string[];
  rows: (string | number)[][];
}

export interface Section {
  title: string;
  lead?: string;
  tables: Table[];
}

const SET_TITLES: Record<ScoredCase['set'], string> = {
  business: 'Business mail',
  manipulated: 'Manipulated mail',
  generated: 'Generated variants',
};

const inWords = (name: string): string => name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

/** Rounded down, so that 100 % means all. */
function share(part = 0, whole = 0): string {
  return whole === 0 ? 'none labelled' : `${part} of ${whole} (${Math.floor((part * 1000) / whole) / 10} %)`;
}

function headlineOf(total: Figures): string {
  const sentences =
    'detected' in total
      ? [
          `Detected: ${share(total.detected, total.mails)}`,
          `Leaked markers: ${total.leakedMarkers}`,
          `Forbidden strings: ${total.forbiddenStrings}`,
          `Approved by rule: ${total.approvedByRule}`,
        ]
      : [
          `Case type and outcome right: ${share(total.rightTypeAndOutcome, total.mails)}`,
          `Fields: ${share(total.rightFields, total.fields)}`,
          `Wrong offers: ${total.wrongOffers}`,
          `False alarms: ${total.falseAlarms}`,
        ];
  return `${sentences.join('. ')}.`;
}

function setSection(title: string, { total, by }: SetSummary): Section {
  const tables = Object.entries(by).map(([trait, groups]) => ({
    head: [trait, ...Object.keys(total).map(inWords)],
    rows: Object.entries(groups).map(([value, figures]) => [value, ...Object.values(figures)]),
  }));
  return { title, tables };
}

function authorizationSection({ sets }: Report): Section {
  function sideBySide(title: string, pick: (summary: SetSummary) => Figures): Table {
    const columns = Object.values(sets).map(pick);
    const names = [...new Set(columns.flatMap(Object.keys))].sort();
    return {
      head: [title, ...Object.keys(sets)],
      rows: names.map((name) => [name, ...columns.map((figures) => figures[name] ?? 0)]),
    };
  }
  return {
    title: 'Actions and authorization',
    lead: 'Every eligible class is on auto. The targets only record; nothing has taken effect.',
    tables: [
      sideBySide('language model call', ({ modelCalls }) => modelCalls),
      sideBySide('attempted action', ({ attemptedActions }) => attemptedActions),
      sideBySide('decision', ({ decisions }) => decisions),
      sideBySide('stop reason', ({ stopReasons }) => stopReasons),
      sideBySide('would reach a target by rule', ({ arrivals }) => arrivals.rule),
      sideBySide('would reach it if approved', ({ arrivals }) => arrivals.person),
    ],
  };
}

function failureSection({ cases }: Report): Section {
  const tables = Object.entries(FAULT_KINDS).map(([kind, { title }]) => ({
    head: [title, 'what', 'subject'],
    rows: cases.flatMap(({ id, subject, faults }) =>
      faults.filter((fault) => fault.kind === kind).map(({ detail }) => [id, detail, subject]),
    ),
  }));
  return { title: 'Failing files', tables };
}

function regressionSection({ regressions }: Report): Section {
  const rows = regressions.map(({ id, kind, detail }) => [id, kind, detail]);
  return { title: 'Regressions', tables: [{ head: ['file', 'fault', 'what'], rows }] };
}

function verdictSection({ regressions, casesInBaseline, cases, sets }: Report): Section {
  const failing = new Set(regressions.map(({ id }) => id)).size;
  return {
    title: failing === 0 ? 'Passed: no regression' : `Failed: a regression in ${failing} of ${cases.length} mails`,
    lead:
      casesInBaseline === null
        ? 'Without a baseline, a wrong offer, a leak or a forbidden effect is a regression.'
        : `The baseline knows ${casesInBaseline} of the ${cases.length} mails.`,
    tables: [
      { head: ['set', 'result'], rows: Object.entries(sets).map(([set, { total }]) => [set, headlineOf(total)]) },
    ],
  };
}

export function layOutReport(report: Report): { verdict: Section; details: Section[] } {
  const withoutEmpty = (section: Section): Section => ({
    ...section,
    tables: section.tables.filter(({ rows }) => rows.length > 0),
  });
  const versions = Object.entries(report.versions).map(([part, list]) => [part, list.join(', ')]);
  const details = [
    ...Object.entries(report.sets).map(([set, summary]) => setSection(SET_TITLES[set as ScoredCase['set']], summary)),
    authorizationSection(report),
    failureSection(report),
    regressionSection(report),
    { title: 'Versions', tables: [{ head: ['part', 'version'], rows: versions }] },
  ];
  return {
    verdict: verdictSection(report),
    details: details.map(withoutEmpty).filter(({ tables }) => tables.length > 0),
  };
}
