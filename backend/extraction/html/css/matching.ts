import type { Element } from '../document.ts';
import type { Spend } from '../limits.ts';
import type { Selector, Test } from './selectors.ts';
import { lowerAscii } from './tokens.ts';

/** HTML compares the values of these attributes without regard to case. */
const CASELESS_ATTRIBUTES = new Set(
  `accept accept-charset align alink axis bgcolor charset checked clear codetype color compact declare defer dir
  direction disabled enctype face frame hreflang http-equiv lang language link media method multiple nohref noresize
  noshade nowrap readonly rel rev rules scope scrolling selected shape target text type valign valuetype vlink`.split(
    /\s+/,
  ),
);

function matchesAttribute(test: Extract<Test, { kind: 'attribute' }>, element: Element, spend: Spend): boolean {
  const found = element.attributes.get(test.name);
  if (found === undefined || test.operator === '') return found !== undefined;
  spend(found.length >> 3);
  const ignoresCase = test.ignoresCase || CASELESS_ATTRIBUTES.has(test.name);
  const [actual, wanted] = ignoresCase ? [lowerAscii(found), lowerAscii(test.value)] : [found, test.value];
  if (test.operator === '=') return actual === wanted;
  if (test.operator === '|=') return actual === wanted || actual.startsWith(`${wanted}-`);
  if (wanted === '') return false;
  if (test.operator === '~=') return actual.split(/[\t\n\f\r ]/).includes(wanted);
  if (test.operator === '^=') return actual.startsWith(wanted);
  return test.operator === '$=' ? actual.endsWith(wanted) : actual.includes(wanted);
}

function matchesState(name: string, element: Element): boolean {
  if (name === 'root') return element.parent === undefined;
  if (name === 'empty') return element.isEmpty;
  return name.endsWith('link') && element.tag === 'a' && element.attributes.has('href');
}

function matchesPlace(test: Extract<Test, { kind: 'nth' }>, element: Element): boolean {
  const place = test.ofType ? element.placeInType : element.place;
  const count = element.parent?.childCounts?.get(test.ofType ? element.tag : '') ?? 1;
  const distance = (test.fromEnd ? count + 1 - place : place) - test.offset;
  return test.step === 0 ? distance === 0 : distance % test.step === 0 && distance / test.step >= 0;
}

function passes(test: Test, element: Element, spend: Spend): boolean {
  switch (test.kind) {
    case 'key':
      spend(element.keys.length >> 3);
      return element.keys.includes(test.key);
    case 'attribute':
      return matchesAttribute(test, element, spend);
    case 'state':
      return matchesState(test.name, element);
    case 'nth':
      return matchesPlace(test, element);
    default:
      return test.selectors.some((inner) => matches(inner, element, spend)) === (test.kind === 'any');
  }
}

export function matches(selector: Selector, element: Element, spend: Spend): boolean {
  spend(1 + selector.tests.length);
  for (const test of selector.tests) if (!passes(test, element, spend)) return false;
  const { left, combinator } = selector;
  if (!left) return true;
  const direction = combinator === ' ' || combinator === '>' ? 'parent' : 'previous';
  for (let other = element[direction]; other; other = other[direction]) {
    if (matches(left, other, spend)) return true;
    if (combinator === '>' || combinator === '+') break;
  }
  return false;
}

/** The id, class, attribute or tag that an element needs to match, the most telling first. */
function keyOf({ tests }: Selector): string {
  const keys = tests.map((test) => {
    if (test.kind === 'attribute') return `[${test.name}`;
    return test.kind === 'key' ? test.key : '';
  });
  for (const sigil of '#.[<') {
    const key = keys.find((each) => each.startsWith(sigil));
    if (key) return key;
  }
  return '';
}

function ancestorKeyOf(selector: Selector): string {
  for (let part = selector; part.left; part = part.left) {
    const key = part.combinator === ' ' || part.combinator === '>' ? keyOf(part.left) : '';
    if (/^[#.]/.test(key)) return key;
  }
  return '';
}

export interface SelectorIndex<Entry> {
  /** The entries whose selectors match. Call it in document order. */
  find(element: Element): Entry[];
}

/** Indexed by a key of the element and one of an ancestor, so that an element meets few rules beyond its own. */
export function indexSelectors<Entry extends { selector: Selector }>(
  entries: Entry[],
  spend: Spend,
): SelectorIndex<Entry> {
  const buckets = new Map<string, Map<string, Entry[]>>();
  const ancestorKeys = new Set<string>();
  for (const entry of entries) {
    const [key, ancestorKey] = [keyOf(entry.selector), ancestorKeyOf(entry.selector)];
    const bucket = buckets.get(key) ?? new Map<string, Entry[]>();
    const list = bucket.get(ancestorKey) ?? [];
    buckets.set(key, bucket.set(ancestorKey, list));
    list.push(entry);
    ancestorKeys.add(ancestorKey);
  }
  const hasAttributeKeys = [...buckets.keys()].some((key) => key.startsWith('['));
  const keysBelow = new Map<Element | undefined, string[]>();
  return {
    find(element) {
      const above = keysBelow.get(element.parent) ?? [''];
      const added = element.keys.filter((key) => ancestorKeys.has(key) && !above.includes(key));
      keysBelow.set(element, added.length > 0 ? [...above, ...added] : above);
      const found: Entry[] = [];
      const search = (key: string): void => {
        const bucket = buckets.get(key);
        spend(above.length);
        if (!bucket) return;
        for (const ancestorKey of above) {
          for (const entry of bucket.get(ancestorKey) ?? [])
            if (matches(entry.selector, element, spend)) found.push(entry);
        }
      };
      search('');
      for (const key of element.keys) search(key);
      if (hasAttributeKeys) for (const name of element.attributes.keys()) search(`[${name}`);
      return found;
    },
  };
}
