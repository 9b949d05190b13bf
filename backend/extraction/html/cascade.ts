import { type Concealment, uncertain } from './concealment.ts';
import { type Client, type Condition, listClients, PLAIN_CLIENTS } from './css/conditions.ts';
import { type Declaration, declare, longhandsOf } from './css/declarations.ts';
import { roughPixels } from './css/length.ts';
import { indexSelectors } from './css/matching.ts';
import { parseInlineStyle, type Rule, type Sheet } from './css/style-sheet.ts';
import { isLength, UNMODELLED, type Value } from './css/values.ts';
import { contentConcealment, hintDeclarations, presentationalAttributes, userAgentDeclarations } from './defaults.ts';
import type { Document, Element } from './document.ts';
import type { Spend } from './limits.ts';

/** All that styles an element in one client. Elements that are styled alike share one object. */
export interface Declared {
  tag: string;
  userAgent: Declaration[];
  /** The weakest first. */
  author: Declaration[];
  concealment: Concealment | undefined;
  before: Declared | undefined;
  after: Declared | undefined;
  firstLetter: Declared | undefined;
}

export interface Cascade {
  /** The desktop's first. */
  clients: Client[];
  conditions: Condition[];
  declaredFor(element: Element, client: Client): Declared;
}

/** What one or more elements match, in any client. */
interface Match {
  element: Element;
  rules: Rule[];
  hints: Declaration[];
  inline: Declaration[];
  concealment: Concealment | undefined;
  conditions: Condition[];
  /** By the conditions that hold. */
  variants: Map<string, Declared>;
}

/** Spacing up to this many pixels hides nothing, whether or not it applies. */
const HARMLESS_SPACING = 40;
const UNKNOWN_RULE = uncertain('unmodelled_selector');

function isHarmlessEitherWay(longhand: string, value: Value): boolean {
  if (!/^(?:margin|padding|border)-/.test(longhand) || value === UNMODELLED) return false;
  return (
    !isLength(value) || (roughPixels(value) <= HARMLESS_SPACING && Object.values(value).every((part) => part >= 0))
  );
}

/** A rule that may or may not apply leaves the properties that it sets unknown. */
function blur({ name, settings }: Declaration): Declaration {
  const risky = settings?.filter(([longhand, value]) => !isHarmlessEitherWay(longhand, value));
  const longhands = risky?.map(([longhand]) => longhand) ?? [name, ...longhandsOf(name)];
  return declare(longhands.map((longhand) => [longhand, UNMODELLED]));
}

function inCascadeOrder(rules: Rule[], hints: Declaration[], inline: Declaration[]): Declaration[] {
  const [normal, important, blurred]: [Declaration[], Declaration[], Declaration[]] = [[...hints], [], []];
  for (const { declarations, isCertain } of [...rules, { declarations: inline, isCertain: true }]) {
    for (const declaration of declarations) {
      if (!isCertain) blurred.push(blur(declaration));
      else (declaration.important ? important : normal).push(declaration);
    }
  }
  return normal.concat(important, blurred);
}

function declareGenerated(rules: Rule[], pseudoElement: string): Declared | undefined {
  const own = rules.filter((rule) => rule.selector.pseudoElement === pseudoElement);
  if (own.length === 0) return undefined;
  const author = inCascadeOrder(own, [], []);
  return {
    tag: '::',
    userAgent: [],
    author,
    concealment: undefined,
    before: undefined,
    after: undefined,
    firstLetter: undefined,
  };
}

function declareElement(match: Match, rules: Rule[], quirks: boolean): Declared {
  const { element, hints, inline } = match;
  const own = rules.filter((rule) => rule.selector.pseudoElement === '');
  const isPartlyStyled = rules.some((rule) => /^(?:first-line|details-content)/.test(rule.selector.pseudoElement));
  return {
    tag: element.tag,
    userAgent: userAgentDeclarations(element, quirks),
    author: inCascadeOrder(own, hints, inline),
    concealment: match.concealment ?? (isPartlyStyled ? UNKNOWN_RULE : undefined),
    before: declareGenerated(rules, 'before'),
    after: declareGenerated(rules, 'after'),
    firstLetter: declareGenerated(rules, 'first-letter'),
  };
}

function conditionsOf(rules: Rule[]): Condition[] {
  return [...new Set(rules.map((rule) => rule.condition))].filter((condition) => condition !== undefined);
}

/** Gives each element's match by its index, and each distinct match. */
function matchElements(document: Document, sheet: Sheet, spend: Spend): { byElement: Match[]; distinct: Match[] } {
  const index = indexSelectors(sheet.rules, spend);
  const inlineStyles = new Map<string, { declarations: Declaration[]; matches: Map<string, Match> }>();
  const distinct: Match[] = [];
  const byElement: Match[] = new Array(document.nodes.length);
  let body: Element | undefined;
  for (const element of document.nodes) {
    if (element.kind !== 'element') continue;
    if (element.tag === 'body') body ??= element;
    const rules = sheet.rules.length > 0 ? index.find(element) : [];
    const css = element.attributes.get('style') ?? '';
    const attributes = presentationalAttributes(element, body);
    const concealment = contentConcealment(element);
    let key = `${element.tag} ${element.attributes.has('href')} ${concealment?.technique}`;
    for (const rule of rules) key += ` ${rule.order}`;
    for (const [name, value] of attributes) key += `\0${name}=${value}`;
    // The long style attribute gets a map of its own, where it is hashed without being copied.
    const inlineStyle = inlineStyles.get(css) ?? {
      declarations: parseInlineStyle(css, sheet.quirks),
      matches: new Map(),
    };
    inlineStyles.set(css, inlineStyle);
    spend(5 * rules.length + (key.length >> 3));
    let match = inlineStyle.matches.get(key);
    if (!match) {
      rules.sort((one, other) => one.selector.specificity - other.selector.specificity || one.order - other.order);
      match = {
        element,
        rules,
        hints: hintDeclarations(attributes),
        inline: inlineStyle.declarations,
        concealment,
        conditions: conditionsOf(rules),
        variants: new Map(),
      };
      inlineStyle.matches.set(key, match);
      distinct.push(match);
    }
    byElement[element.index] = match;
  }
  return { byElement, distinct };
}

export function createCascade(document: Document, sheet: Sheet, spend: Spend): Cascade {
  const { byElement, distinct } = matchElements(document, sheet, spend);
  const conditions = [...new Set(distinct.flatMap((match) => match.conditions))];
  const clients = listClients(conditions, spend);
  return {
    clients: clients ?? PLAIN_CLIENTS,
    conditions: clients ? conditions : [],
    declaredFor(element, client) {
      const match = byElement[element.index];
      if (!match) throw new Error('The element is from another document.');
      let key = '';
      for (const condition of match.conditions) key += Number(condition.holds(client));
      spend(key.length);
      const known = match.variants.get(key);
      if (known) return known;
      const rules = clients
        ? match.rules.filter((rule) => rule.condition?.holds(client) ?? true)
        : match.rules.map((rule) => (rule.condition ? { ...rule, isCertain: false } : rule));
      spend(5 * rules.reduce((count, rule) => count + rule.declarations.length, 0));
      const declared = declareElement(match, rules, sheet.quirks);
      match.variants.set(key, declared);
      return declared;
    },
  };
}
