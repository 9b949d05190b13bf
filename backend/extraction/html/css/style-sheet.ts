import { aimedAtClient } from './client-hooks.ts';
import { allOf, type Condition, parseMedia, unknownCondition } from './conditions.ts';
import { type Declaration, parseDeclaration } from './declarations.ts';
import { isBrokenPrelude, parseSelectors, type Selector } from './selectors.ts';
import { fingerprint, isSign, parseTokens, someToken, splitAt, type Token, withoutSpaces, wordOf } from './tokens.ts';

export interface Rule {
  selector: Selector;
  declarations: Declaration[];
  order: number;
  condition: Condition | undefined;
  /** If not, it may or may not apply to what it matches, at an unknown rank. */
  isCertain: boolean;
}

/** All of a document's style sheets. */
export interface Sheet {
  quirks: boolean;
  rules: Rule[];
  /** Families whose glyphs the mail itself supplies or rescales. */
  forgedFonts: Set<string>;
  comments: string[];
  /** A `base` element gives relative addresses a meaning. */
  hasBase: boolean;
  /** Holds something that may change the meaning of any rule. */
  isOpaque: boolean;
}

interface Scope {
  condition: Condition | undefined;
  isCertain: boolean;
  /** Of the enclosing style rule. */
  selectors?: Selector[];
}

/** What these hold styles no element by itself. */
const INERT_AT_RULES = /^(?:page|list|charset|counter-style|font-feature-values|(?:-\w+-)?(?:keyframes|viewport))$/;

export function createSheet(quirks: boolean): Sheet {
  return { quirks, rules: [], forgedFonts: new Set(), comments: [], hasBase: false, isOpaque: false };
}

function isBraces(part: Token): boolean {
  return part.kind === 'block' && part.text === '{';
}

export function isEmbedded(address: string): boolean {
  return /^(?:data|cid):/i.test(address.replace(/[\s\p{Cc}]/gu, ''));
}

function holdsEmbeddedFile(tokens: Token[]): boolean {
  return someToken(tokens, (part) => (part.kind === 'url' || part.kind === 'string') && isEmbedded(part.text));
}

function addFontFace(sheet: Sheet, tokens: Token[]): void {
  const descriptors = splitAt(tokens, ';').map(withoutSpaces);
  const isRescaled = descriptors.some(([name]) => /(?:-adjust|-override)$/.test(wordOf(name)));
  if (!isRescaled && !holdsEmbeddedFile(tokens)) return;
  for (const [name, , ...value] of descriptors) {
    if (wordOf(name) === 'font-family') sheet.forgedFonts.add(value.map((part) => part.name).join(' '));
  }
}

function addAtRule(sheet: Sheet, [keyword, ...prelude]: Token[], body: Token[] | undefined, scope: Scope): void {
  const name = keyword?.name ?? '';
  if (name === 'import') sheet.isOpaque ||= holdsEmbeddedFile(prelude);
  else if (name === 'namespace' || name === 'property') sheet.isOpaque = true;
  else if (!body || INERT_AT_RULES.test(name)) return;
  else if (name === 'font-face') addFontFace(sheet, body);
  else if (name === 'media' || name === 'supports') {
    const own = name === 'media' ? parseMedia(prelude) : unknownCondition(`supports${fingerprint(prelude)}`);
    addBlock(sheet, body, { ...scope, condition: scope.condition ? allOf([scope.condition, own]) : own });
  } else addBlock(sheet, body, { ...scope, isCertain: false });
}

function addStyleRule(sheet: Sheet, prelude: Token[], body: Token[], scope: Scope): void {
  if (isBrokenPrelude(prelude)) return;
  const selectors = parseSelectors(prelude, sheet.quirks);
  // A client that does not know one of the selectors drops the whole rule.
  const isCertain = scope.isCertain && !scope.selectors && selectors.every((selector) => selector.isExact);
  addBlock(sheet, body, { condition: scope.condition, isCertain, selectors });
}

function addDeclarations(
  sheet: Sheet,
  declarations: Declaration[],
  { selectors = [], condition, isCertain }: Scope,
): void {
  if (declarations.length === 0) return;
  for (const selector of selectors) {
    sheet.rules.push({ selector, declarations, order: sheet.rules.length, condition, isCertain });
    const aimed = aimedAtClient(selector, declarations);
    if (!aimed) continue;
    const { hook, ...rule } = aimed;
    const inClient = allOf([unknownCondition(hook), ...(condition ? [condition] : [])]);
    sheet.rules.push({ ...rule, order: sheet.rules.length, condition: inClient, isCertain });
  }
}

function addBlock(sheet: Sheet, tokens: Token[], scope: Scope, isTopLevel = false): void {
  let declarations: Declaration[] = [];
  let statement: Token[] = [];
  const endStatement = (body?: Token[]): void => {
    if (body) {
      addDeclarations(sheet, declarations, scope);
      declarations = [];
    }
    if (statement[0]?.kind === 'at') addAtRule(sheet, statement, body, scope);
    else if (body) addStyleRule(sheet, statement, body, scope);
    else if (scope.selectors) {
      const declaration = parseDeclaration(statement, sheet.quirks);
      if (declaration) declarations.push(declaration);
    }
    statement = [];
  };
  for (const part of tokens) {
    const isCustomProperty = scope.selectors !== undefined && wordOf(statement[0]).startsWith('--');
    const isPadding = part.kind === 'space' || (isTopLevel && (isSign(part, '<!--') || isSign(part, '-->')));
    if (isBraces(part) && !isCustomProperty) endStatement(part.children);
    else if (isSign(part, ';') && (scope.selectors || statement[0]?.kind === 'at')) endStatement();
    else if (statement.length > 0 || !isPadding) statement.push(part);
  }
  endStatement();
  addDeclarations(sheet, declarations, scope);
}

export function addStyleSheet(sheet: Sheet, css: string, condition?: Condition): void {
  const tokens = parseTokens(css, (comment) => sheet.comments.push(comment));
  addBlock(sheet, tokens, { condition, isCertain: true }, true);
}

/** The declarations of a `style` attribute. */
export function parseInlineStyle(css: string, quirks: boolean): Declaration[] {
  const tokens = parseTokens(css);
  // Clients disagree on where a declaration starts after a block, so none of them counts as known.
  const source = tokens.some(isBraces) ? parseTokens('clip-path:text!important') : tokens;
  return splitAt(source, ';').flatMap((statement) => parseDeclaration(statement, quirks) ?? []);
}
