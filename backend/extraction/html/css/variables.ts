import { MAX_CSS_DEPTH, type Spend } from '../limits.ts';
import { type Declaration, expand, isVariable, longhandsOf, type Setting } from './declarations.ts';
import { isSign, type Token, withoutSpaces, wordOf } from './tokens.ts';
import { UNMODELLED } from './values.ts';

/** The custom properties that one element declares. */
export interface Variables {
  declared: Map<string, Token[]>;
  outer: Variables | undefined;
}

/** Stops variables that double each other's length. */
const MAX_SUBSTITUTED_TOKENS = 1000;

export function declareVariables(declarations: Declaration[], outer: Variables | undefined): Variables | undefined {
  const own = declarations.filter(({ name }) => name.startsWith('--'));
  return own.length > 0 ? { declared: new Map(own.map(({ name, tokens }) => [name, tokens])), outer } : outer;
}

function lookUp(reference: Token, variables: Variables | undefined, depth: number, spend: Spend): Token[] | undefined {
  const [name, comma] = withoutSpaces(reference.children);
  if (!name || !wordOf(name).startsWith('--') || (comma && !isSign(comma, ','))) return undefined;
  for (let scope = variables; scope; scope = scope.outer) {
    spend(1);
    const tokens = scope.declared.get(name.text);
    if (!tokens) continue;
    return /^(?:inherit|initial|unset|revert)/.test(wordOf(tokens[0]))
      ? undefined
      : substitute(tokens, scope, depth + 1, spend);
  }
  return (
    comma && substitute(reference.children.slice(reference.children.indexOf(comma) + 1), variables, depth + 1, spend)
  );
}

/** Nothing for a cycle or a missing variable. */
function substitute(
  tokens: Token[],
  variables: Variables | undefined,
  depth: number,
  spend: Spend,
): Token[] | undefined {
  if (depth > MAX_CSS_DEPTH) return undefined;
  const result: Token[] = [];
  for (const part of tokens) {
    const isReference = isVariable(part);
    const inner = isReference ? lookUp(part, variables, depth, spend) : substituteInside(part, variables, depth, spend);
    if (!inner || result.push(...inner) > MAX_SUBSTITUTED_TOKENS) return undefined;
    spend(5 + inner.length);
  }
  return result;
}

function substituteInside(
  part: Token,
  variables: Variables | undefined,
  depth: number,
  spend: Spend,
): Token[] | undefined {
  if (part.children.length === 0) return [part];
  const children = substitute(part.children, variables, depth + 1, spend);
  return children && [{ ...part, children }];
}

/** What a declaration with `var()` sets. */
export function resolveVariables(
  { name, tokens }: Declaration,
  variables: Variables | undefined,
  spend: Spend,
): Setting[] {
  if (name.startsWith('--')) return [];
  const substituted = substitute(tokens, variables, 0, spend);
  const settings = expand(name, withoutSpaces(substituted ?? tokens), false);
  // Unlike an invalid literal value, this one is not dropped: it resets the property, where a client knows variables.
  return substituted && settings.length > 0
    ? settings
    : [...settings.map(([longhand]) => longhand), ...longhandsOf(name)].map((longhand) => [longhand, UNMODELLED]);
}
