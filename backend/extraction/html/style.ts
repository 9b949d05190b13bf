import { type Box, computeBox, type FontSizes, PLAIN_BOX, toPixels, type Values } from './box.ts';
import type { Declared } from './cascade.ts';
import { type Concealment, stronger } from './concealment.ts';
import { BLACK, type Colour, DARK_CANVAS, WHITE } from './css/colour.ts';
import { lengthOf, PANE_WIDTH } from './css/length.ts';
import { INHERITED, SYMBOL_FONTS } from './css/properties.ts';
import type { Sheet } from './css/style-sheet.ts';
import { isLength, type Value } from './css/values.ts';
import { declareVariables, resolveVariables, type Variables } from './css/variables.ts';
import type { Spend } from './limits.ts';
import { applyColours } from './style-colours.ts';
import { applyPlacement, computeDisplay, computeFlow, ownConcealment } from './style-placement.ts';
import type { Ink, Surface } from './surface.ts';

/** An element's computed style. Elements with the same declarations and parent style share one object. */
export interface Style extends FontSizes {
  /** The element's own, without inherited ones. */
  values: Values;
  variables: Variables | undefined;
  display: string;
  /** How it stands among its siblings. An atom is an inline block, a row item a cell or a flex item. */
  flow: 'inline' | 'atom' | 'block' | 'row_item' | 'float' | 'absolute';
  box: Box;
  /** In pixels, and as a factor where it is inherited as one. */
  lineHeight: number;
  lineFactor: number | undefined;
  textIndent: number;
  letterSpacing: number;
  wordSpacing: number;
  wraps: boolean;
  whiteSpace: string;
  isRightToLeft: boolean;
  isVisible: boolean;
  isStruck: boolean;
  isHiddenInOutlook: boolean;
  fontKind: 'plain' | 'symbols' | 'forged';
  colour: Colour;
  bodyColour: Colour;
  fillColour: Colour | undefined;
  ink: Ink;
  /** Under its text, and under a block inside it: an inline background does not reach there. */
  surface: Surface;
  blockSurface: Surface;
  /** It has a background, a border or a picture. */
  paints: boolean;
  /** It may lie anywhere on the page. */
  isDisplaced: boolean;
  /** It may paint anywhere on the page, or pull what follows it there. */
  affectsAnyText: boolean;
  /** Holds for everything inside it. */
  concealment: Concealment | undefined;
  children: Map<Declared, Style> | undefined;
}

export interface StyleContext {
  sheet: Sheet;
  spend: Spend;
}

const DEFAULT_FONT_SIZE = 16;
const NORMAL_LINE_FACTOR = 1.2;
/** The cost of computing one style. */
const STEPS_PER_STYLE = 40;

/** The style that the root element inherits from. */
export function pageStyle(isDark: boolean): Style {
  const colour = isDark ? WHITE : BLACK;
  const surface = { colour: isDark ? DARK_CANVAS : WHITE, outer: undefined };
  return {
    fontSize: DEFAULT_FONT_SIZE,
    rootFontSize: DEFAULT_FONT_SIZE,
    values: new Map(),
    variables: undefined,
    display: 'block',
    flow: 'block',
    box: PLAIN_BOX,
    lineHeight: DEFAULT_FONT_SIZE * NORMAL_LINE_FACTOR,
    lineFactor: NORMAL_LINE_FACTOR,
    textIndent: 0,
    letterSpacing: 0,
    wordSpacing: 0,
    wraps: true,
    whiteSpace: 'collapse',
    isRightToLeft: false,
    isVisible: true,
    isStruck: false,
    isHiddenInOutlook: false,
    fontKind: 'plain',
    colour,
    bodyColour: colour,
    fillColour: undefined,
    ink: { colour, opacity: 1, backdrop: undefined },
    surface,
    blockSurface: surface,
    paints: false,
    isDisplaced: false,
    affectsAnyText: false,
    concealment: undefined,
    children: undefined,
  };
}

/** Afterwards a missing value means the parent's for an inherited property, and the initial one for any other. */
function cascadeValues(declared: Declared, parent: Style, variables: Variables | undefined, spend: Spend): Values {
  const values: Values = new Map();
  const browserValue = (name: string): Value | undefined =>
    declared.userAgent.flatMap(({ settings }) => settings ?? []).findLast(([longhand]) => longhand === name)?.[1];
  const resolve = (name: string, value: Value): Value | undefined => {
    if (value === 'revert') return browserValue(name);
    if (value === 'inherit') return INHERITED.has(name) ? undefined : parent.values.get(name);
    return value === 'unset' || (value === 'initial' && !INHERITED.has(name)) ? undefined : value;
  };
  for (const declarations of [declared.userAgent, declared.author]) {
    spend(3 * declarations.length);
    for (const declaration of declarations) {
      for (const [name, specified] of declaration.settings ?? resolveVariables(declaration, variables, spend)) {
        const value = typeof specified === 'string' ? resolve(name, specified) : specified;
        if (value === undefined) values.delete(name);
        else values.set(name, value);
      }
    }
  }
  return values;
}

function computeFontSize(value: Value | undefined, parent: Style): number {
  if (value === undefined) return parent.fontSize;
  return Math.max(0, toPixels(isLength(value) ? value : lengthOf(DEFAULT_FONT_SIZE), parent, parent.fontSize));
}

function applyText(style: Style, { forgedFonts }: Sheet): void {
  const { values, fontSize } = style;
  const update = <Key extends keyof Style>(key: Key, name: string, compute: (value: Value) => Style[Key]): void => {
    const value = values.get(name);
    if (value !== undefined) style[key] = compute(value);
  };
  const pixels = (whole: number) => (value: Value) => (isLength(value) ? toPixels(value, style, whole) : 0);
  update('lineFactor', 'line-height', (value) => {
    if (typeof value === 'string') return NORMAL_LINE_FACTOR;
    return typeof value === 'number' ? value : undefined;
  });
  update('lineHeight', 'line-height', pixels(fontSize));
  if (style.lineFactor !== undefined) style.lineHeight = style.lineFactor * fontSize;
  update('textIndent', 'text-indent', pixels(PANE_WIDTH));
  update('letterSpacing', 'letter-spacing', pixels(fontSize));
  update('wordSpacing', 'word-spacing', pixels(fontSize));
  update('wraps', 'text-wrap-mode', (value) => value !== 'nowrap');
  update('whiteSpace', 'white-space-collapse', (value) => (value === 'initial' ? 'collapse' : String(value)));
  update('isRightToLeft', 'direction', (value) => value === 'rtl');
  update('isVisible', 'visibility', (value) => value !== 'hidden' && value !== 'collapse');
  update('fontKind', 'font-family', (value) => {
    const families = Array.isArray(value) ? value : [];
    if (families.some((family) => forgedFonts.has(family))) return 'forged';
    return SYMBOL_FONTS.test(families[0] ?? '') ? 'symbols' : 'plain';
  });
  style.isStruck ||= values.get('text-decoration-line') === 'line-through';
  style.isHiddenInOutlook ||= /^(?:all|screen)$/.test(String(values.get('mso-hide')));
}

export function styleOf(declared: Declared, parent: Style, context: StyleContext): Style {
  const known = parent.children?.get(declared);
  if (known) return known;
  context.spend(STEPS_PER_STYLE);
  const variables = declareVariables(declared.author, parent.variables);
  const values = cascadeValues(declared, parent, variables, context.spend);
  const style: Style = { ...parent, values, variables, children: undefined };
  style.display = computeDisplay(values, parent);
  style.flow = computeFlow(style, parent);
  style.fontSize = computeFontSize(values.get('font-size'), parent);
  if (declared.tag === 'html') style.rootFontSize = style.fontSize;
  style.box = computeBox(values, style);
  applyText(style, context.sheet);
  applyColours(style, parent, declared.tag, context.sheet);
  const own = stronger(ownConcealment(style), applyPlacement(style));
  const inherited = stronger(parent.concealment, own);
  style.concealment = stronger(declared.concealment, inherited);
  parent.children = (parent.children ?? new Map()).set(declared, style);
  return style;
}
