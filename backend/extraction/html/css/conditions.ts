import type { Spend } from '../limits.ts';
import { NARROWEST_PANE, PANE_WIDTH, parseLength, roughPixels } from './length.ts';
import { fingerprint, isSign, splitAt, type Token, withoutSpaces, wordOf } from './tokens.ts';

/** One way of showing the mail. */
export interface Client {
  width: number;
  isDark: boolean;
  /** Outlook for Windows, which obeys conditional comments and ignores media queries. */
  isOutlook: boolean;
  /** Those of the conditions outside the model that hold here. */
  assumptions: string[];
}

/** When a rule applies, with what it depends on. */
export interface Condition {
  holds(client: Client): boolean;
  breakpoints: number[];
  usesDarkMode: boolean;
  unknowns: string[];
}

const WIDEST_PANE = 2560;
/** Stops conditions that multiply the clients to be judged. Beyond it, text under any conditional rule is uncertain. */
const MAX_CLIENTS = 128;

function condition(holds: Condition['holds'], parts: Partial<Condition> = {}): Condition {
  return { holds, breakpoints: [], usesDarkMode: false, unknowns: [], ...parts };
}

function combine(conditions: Condition[], holds: Condition['holds']): Condition {
  return {
    holds,
    breakpoints: conditions.flatMap((each) => each.breakpoints),
    usesDarkMode: conditions.some((each) => each.usesDarkMode),
    unknowns: conditions.flatMap((each) => each.unknowns),
  };
}

export function allOf(conditions: Condition[]): Condition {
  return combine(conditions, (client) => conditions.every((each) => each.holds(client)));
}

export const IN_OUTLOOK = condition((client) => client.isOutlook);
export const OUTSIDE_OUTLOOK = condition((client) => !client.isOutlook);

/** Judged both ways. */
export function unknownCondition(name: string): Condition {
  return condition((client) => client.assumptions.includes(name), { unknowns: [name] });
}

function parseFeature(block: Token | undefined): Condition | undefined {
  if (block?.kind !== 'block' || block.text !== '(') return undefined;
  const [name, colon, value, surplus] = withoutSpaces(block.children);
  if (!value || surplus || !isSign(colon, ':')) return undefined;
  if (wordOf(name) === 'prefers-color-scheme' && /^(?:dark|light)$/.test(wordOf(value))) {
    return condition((client) => client.isDark === (value.name === 'dark'), { usesDarkMode: true });
  }
  const bound = /^(min|max)-(device-)?width$/.exec(wordOf(name));
  const length = /^(?:px|r?em|)$/.test(value.name) && value.amount >= 0 ? parseLength(value, false) : undefined;
  if (!bound || !length) return undefined;
  const limit = roughPixels(length);
  // A device is at least as wide as its pane, and often no wider.
  const widthOf = (client: Client): number =>
    bound[2] && client.assumptions.includes('wide device') ? WIDEST_PANE : client.width;
  const holds = (client: Client): boolean => (bound[1] === 'min' ? widthOf(client) >= limit : widthOf(client) <= limit);
  return condition(holds, { breakpoints: [limit], unknowns: bound[2] ? ['wide device'] : [] });
}

function parseQuery(tokens: Token[]): Condition {
  const parts = withoutSpaces(tokens);
  if (wordOf(parts[0]) === 'only' && parts[1]?.kind === 'word') parts.shift();
  const terms = parts.filter((_, index) => index % 2 === 0);
  const isJoined = parts.length % 2 === 1 && parts.every((part, index) => index % 2 === 0 || wordOf(part) === 'and');
  const type = wordOf(terms[0]);
  if (isJoined && type === 'print') return condition(() => false);
  const features = terms.slice(type === 'screen' || type === 'all' ? 1 : 0).map(parseFeature);
  const known = features.filter((feature) => feature !== undefined);
  if (!isJoined || known.length < features.length) return unknownCondition(fingerprint(parts));
  return allOf(known.length > 0 ? [...known, OUTSIDE_OUTLOOK] : []);
}

export function parseMedia(tokens: Token[]): Condition {
  if (withoutSpaces(tokens).length === 0) return allOf([]);
  const queries = splitAt(tokens, ',').map(parseQuery);
  return combine(queries, (client) => queries.some((query) => query.holds(client)));
}

export const DESKTOP: Client = { width: PANE_WIDTH, isDark: false, isOutlook: false, assumptions: [] };
export const PLAIN_CLIENTS = [DESKTOP, { ...DESKTOP, isOutlook: true }];

/** A client for each way in which the conditions can fall, the desktop's first. Nothing if there are too many. */
export function listClients(conditions: Condition[], spend: Spend): Client[] | undefined {
  const { breakpoints, usesDarkMode, unknowns } = allOf(conditions);
  const nearby = breakpoints.flatMap((limit) => [limit - 0.01, limit, limit + 0.01]);
  const widths = new Set([PANE_WIDTH, ...nearby.filter((width) => width >= NARROWEST_PANE && width <= WIDEST_PANE)]);
  const names = new Set(unknowns);
  if (widths.size * 2 ** names.size > MAX_CLIENTS * 4) return undefined;
  let clients = [...widths].map((width) => ({ ...DESKTOP, width }));
  if (usesDarkMode) clients = clients.flatMap((client) => [client, { ...client, isDark: true }]);
  clients.push({ ...DESKTOP, isOutlook: true });
  for (const name of names) {
    clients = clients.flatMap((client) => [client, { ...client, assumptions: [...client.assumptions, name] }]);
  }
  spend(clients.length * (conditions.length + breakpoints.length + unknowns.length));
  const distinct = new Map<string, Client>();
  for (const client of clients) {
    const outcome = `${client.isOutlook}${outcomeOf(conditions, client)}`;
    if (!distinct.has(outcome)) distinct.set(outcome, client);
  }
  return distinct.size > MAX_CLIENTS ? undefined : [...distinct.values()];
}

/** Equal for two clients that style the mail alike. */
export function outcomeOf(conditions: Condition[], client: Client): string {
  return `${client.isDark}${conditions.map((each) => Number(each.holds(client))).join('')}`;
}
