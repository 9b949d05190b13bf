import { child, children, type XmlElement } from '../../xml/element.ts';
import type { Paint } from '../appearance.ts';
import { average, type Colour, parseColour, TRANSPARENT, withLightness } from '../colour.ts';

/** DrawingML counts in thousandths of a percent. */
const WHOLE = 100_000;
const GAMMA = 2.2;
const DEFAULT_COLOUR_MAP: Record<string, string> = { bg1: 'lt1', tx1: 'dk1', bg2: 'lt2', tx2: 'dk2' };
const SYSTEM_COLOURS: Record<string, string> = { window: 'white', windowText: 'black' };

export function fraction(value: string | undefined): number | undefined {
  if (value === undefined) return undefined;
  return value.endsWith('%') ? Number.parseFloat(value) / 100 : Number(value) / WHOLE;
}

/** Word 2010 repeats DrawingML's colours and fills in a namespace of its own. */
const localName = (element: XmlElement): string => element.name.replace(/^(?:a|w14):/, '');
const settingOf = (element: XmlElement): string | undefined => element.attributes.val ?? element.attributes['w14:val'];

/** Works out DrawingML colours and fills. */
export class Theme {
  readonly #root: XmlElement | undefined;
  readonly #colourMap: Record<string, string>;

  constructor(root: XmlElement | undefined, colourMap: Record<string, string> = {}) {
    this.#root = root;
    this.#colourMap = { ...DEFAULT_COLOUR_MAP, ...colourMap };
  }

  /** By a name such as `accent1` or `bg1`. */
  colour(name: string): Colour | undefined {
    const slot = `a:${this.#colourMap[name] ?? name}`;
    const definition = children(child(this.#root, 'a:themeElements', 'a:clrScheme', slot))[0];
    const paint = definition?.name === 'a:schemeClr' ? undefined : this.#resolve(definition);
    return paint === 'unknown' ? undefined : paint;
  }

  /** The colour that an element such as `a:highlight` holds. */
  colourIn(holder: XmlElement | undefined, placeholder?: Paint): Paint | undefined {
    return this.#resolve(
      children(holder).find(({ name }) => name.endsWith('Clr')),
      placeholder,
    );
  }

  /** The fill among the given properties, if they name one. */
  fillIn(properties: XmlElement | undefined): Paint | undefined {
    const fill = children(properties).find((element) => element.name.endsWith('Fill'));
    return fill && this.#fill(fill);
  }

  /** A fill that refers to one of the theme's styles. */
  referencedFill(reference: XmlElement | undefined): Paint | undefined {
    const index = Number(reference?.attributes.idx ?? 0);
    if (index % 1000 === 0) return undefined;
    const list = child(
      this.#root,
      'a:themeElements',
      'a:fmtScheme',
      index > 1000 ? 'a:bgFillStyleLst' : 'a:fillStyleLst',
    );
    const style = children(list)[(index % 1000) - 1];
    return style ? this.#fill(style, this.colourIn(reference)) : this.colourIn(reference);
  }

  #fill(fill: XmlElement, placeholder?: Paint): Paint {
    const kind = localName(fill);
    if (kind === 'noFill') return TRANSPARENT;
    if (kind === 'solidFill') return this.colourIn(fill, placeholder) ?? 'unknown';
    const holders = kind === 'gradFill' ? children(children(fill)[0]) : kind === 'pattFill' ? children(fill) : [];
    const colours = holders
      .map((holder) => this.colourIn(holder, placeholder))
      .filter((paint) => typeof paint === 'object');
    return colours.length > 0 ? average(colours) : 'unknown';
  }

  #resolve(element: XmlElement | undefined, placeholder?: Paint): Paint | undefined {
    if (!element) return undefined;
    return children(element).reduce(transform, this.#baseColour(element, placeholder) ?? 'unknown');
  }

  #baseColour(element: XmlElement, placeholder?: Paint): Paint | undefined {
    const value = settingOf(element) ?? '';
    const fromLinear = (name: string): number =>
      255 * Math.min(1, fraction(element.attributes[name]) ?? 0) ** (1 / GAMMA);
    switch (localName(element)) {
      case 'srgbClr':
        return parseColour(`#${value}`);
      case 'schemeClr':
        return value === 'phClr' ? placeholder : this.colour(value);
      case 'sysClr':
        return parseColour(SYSTEM_COLOURS[value] ?? `#${element.attributes.lastClr}`);
      case 'prstClr':
        return parseColour(
          value
            .replace(/^dk/, 'dark')
            .replace(/^lt/, 'light')
            .replace(/^med(?=[A-Z])/, 'medium'),
        );
      case 'scrgbClr':
        return { red: fromLinear('r'), green: fromLinear('g'), blue: fromLinear('b'), alpha: 1 };
      default:
        return undefined;
    }
  }
}

function transform(paint: Paint, step: XmlElement): Paint {
  if (paint === 'unknown') return paint;
  const amount = fraction(settingOf(step)) ?? 1;
  switch (localName(step)) {
    case 'alpha':
      return { ...paint, alpha: Math.min(1, Math.max(0, amount)) };
    case 'lumMod':
    case 'shade':
      return withLightness(paint, (lightness) => lightness * amount);
    case 'lumOff':
      return withLightness(paint, (lightness) => lightness + amount);
    case 'tint':
      return withLightness(paint, (lightness) => lightness * amount + 1 - amount);
    // These leave the lightness, and so the contrast, nearly alone.
    case 'satMod':
    case 'satOff':
    case 'hueMod':
    case 'hueOff':
      return paint;
    default:
      return 'unknown';
  }
}
