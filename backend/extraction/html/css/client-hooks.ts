import type { Declaration } from './declarations.ts';
import type { Selector } from './selectors.ts';

/** Outlook on the web sets these in dark mode, where it also replaces the colours. */
const DARK_MODE_HOOKS: ReadonlySet<string> = new Set(['[data-ogsc', '[data-ogsb']);
/** What clients put around a mail: Outlook on the web, Samsung Mail, Thunderbird, Yahoo and Gmail. */
const HOOKS: ReadonlySet<string> = new Set([
  ...DARK_MODE_HOOKS,
  ...['.externalclass', '[owa', '#messageviewbody', '.moz-text-html', '.&', '<u+'],
]);
const COLOURING = /^(?:color|background)/;
/** Most templates reset line heights this way, which is not worth a layout of its own. */
const CONCEALING =
  /^(?:display|visibility|opacity|font$|font-size|(?:max-)?height|max-width|overflow|position|transform|clip|text-indent)/;

function splitHook(selector: Selector): { hook: string; selector: Selector } | undefined {
  const { left, combinator } = selector;
  if (!left) return undefined;
  const inner = splitHook(left);
  if (inner) return { hook: inner.hook, selector: { ...selector, left: inner.selector } };
  const names = left.tests.map((test) => (test.kind === 'attribute' ? `[${test.name}` : 'key' in test ? test.key : ''));
  const hook = names.map((name) => name.toLowerCase() + combinator.replace(/[ >]/, '')).find((name) => HOOKS.has(name));
  return hook ? { hook, selector: { ...selector, left: undefined } } : undefined;
}

/** A rule such as `.ExternalClass p` matches nothing in the mail itself. This is what it does in the client it aims at. */
export function aimedAtClient(
  selector: Selector,
  declarations: Declaration[],
): { hook: string; selector: Selector; declarations: Declaration[] } | undefined {
  const split = splitHook(selector);
  if (!split) return undefined;
  const matters = ({ name }: Declaration): boolean =>
    CONCEALING.test(name) || (COLOURING.test(name) && !DARK_MODE_HOOKS.has(split.hook));
  return declarations.some(matters) ? { ...split, declarations: declarations.filter(matters) } : undefined;
}
