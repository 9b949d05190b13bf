import { child, children, type XmlElement } from '../../xml/element.ts';
import { isFalse, isTrue } from '../ooxml/values.ts';

/** Ends a chain of styles that are based on each other in a circle. */
const MAX_STYLE_CHAIN = 50;

/** Formatting elements by name, such as `w:color`. */
export type Properties = ReadonlyMap<string, XmlElement>;

export interface Format {
  run: Properties;
  paragraph: Properties;
  cell: Properties;
  table: Properties;
}

const NONE: Properties = new Map();

export function settingOf(element: XmlElement | undefined): string | undefined {
  return element?.attributes['w:val'];
}

/** For a switch such as `<w:vanish/>`. */
export function isOn(element: XmlElement | undefined): boolean {
  return element !== undefined && !isFalse(settingOf(element));
}

/** Lays the children of a properties element over what is inherited. */
export function override(inherited: Properties, holder: XmlElement | undefined): Properties {
  if (!holder) return inherited;
  const merged = new Map(inherited);
  for (const property of children(holder)) {
    const earlier = merged.get(property.name);
    // These are inherited attribute by attribute.
    const partial = earlier && ['w:ind', 'w:spacing', 'w:framePr', 'w:rFonts'].includes(property.name);
    merged.set(
      property.name,
      partial ? { ...property, attributes: { ...earlier.attributes, ...property.attributes } } : property,
    );
  }
  return merged;
}

/** Lays one kind of style over another. Unlike direct formatting, a style cannot bring hidden text back. */
export function stack(lower: Properties, upper: Properties): Properties {
  if (upper.size === 0) return lower;
  const merged = new Map([...lower, ...upper]);
  const vanish = lower.get('w:vanish');
  if (vanish && isOn(vanish)) merged.set('w:vanish', vanish);
  return merged;
}

export class Styles {
  readonly defaults: Format;
  readonly #byId = new Map<string, XmlElement>();
  readonly #defaultIds = new Map<string, string>();
  readonly #resolved = new Map<string, Format>();

  constructor(root: XmlElement | undefined) {
    this.defaults = {
      run: override(NONE, child(root, 'w:docDefaults', 'w:rPrDefault', 'w:rPr')),
      paragraph: override(NONE, child(root, 'w:docDefaults', 'w:pPrDefault', 'w:pPr')),
      cell: NONE,
      table: NONE,
    };
    for (const style of children(root, 'w:style')) {
      const id = style.attributes['w:styleId'] ?? '';
      this.#byId.set(id, style);
      if (isTrue(style.attributes['w:default'])) this.#defaultIds.set(style.attributes['w:type'] ?? 'paragraph', id);
    }
  }

  /** A style with all that it is based on. `regions` are the parts of a table that a cell is in, such as `firstRow`. */
  resolve(
    type: 'paragraph' | 'character' | 'table',
    reference: XmlElement | undefined,
    regions: string[] = [],
  ): Format {
    const named = settingOf(reference) ?? '';
    const id = this.#byId.has(named) ? named : this.#defaultIds.get(type);
    const key = `${regions.join()} ${id}`;
    const format = this.#resolved.get(key) ?? this.#merge(this.#chain(id), regions);
    this.#resolved.set(key, format);
    return format;
  }

  #chain(id: string | undefined): XmlElement[] {
    const chain: XmlElement[] = [];
    let style = id === undefined ? undefined : this.#byId.get(id);
    while (style && chain.length < MAX_STYLE_CHAIN) {
      chain.unshift(style);
      const base = settingOf(child(style, 'w:basedOn'));
      style = base === undefined ? undefined : this.#byId.get(base);
    }
    return chain;
  }

  #merge(chain: XmlElement[], regions: string[]): Format {
    const conditional = chain.flatMap((style) => children(style, 'w:tblStylePr'));
    const layers = [
      ...chain,
      ...regions.flatMap((region) => conditional.filter(({ attributes }) => attributes['w:type'] === region)),
    ];
    const merge = (name: string): Properties =>
      layers.reduce((merged, layer) => override(merged, child(layer, name)), NONE);
    return { run: merge('w:rPr'), paragraph: merge('w:pPr'), cell: merge('w:tcPr'), table: merge('w:tblPr') };
  }
}
