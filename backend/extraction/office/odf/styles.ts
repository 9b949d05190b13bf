import { child, children, type XmlElement } from '../../xml/element.ts';

/** Ends a chain of styles that are each other's parents. */
const MAX_STYLE_CHAIN = 50;

/** The attributes of a style's property elements, keyed as `text fo:color` or `table-cell fo:background-color`. */
export type Style = Readonly<Record<string, string | undefined>>;

export class OdfStyles {
  readonly #elements = new Map<string, XmlElement>();
  readonly #names = new Map<string, string>();
  readonly #resolved = new Map<string, Style>();

  /** Takes the elements that list styles; a later one wins. */
  constructor(lists: (XmlElement | undefined)[]) {
    for (const style of lists.flatMap((list) => children(list))) {
      const { 'style:family': family = style.name, 'style:name': name = '' } = style.attributes;
      this.#elements.set(`${family.startsWith('number:') ? 'data' : family} ${name}`, style);
      this.#names.set(style.attributes['style:display-name'] ?? name, name);
    }
  }

  /** With all that it inherits from its parents. The empty name stands for the family's default. */
  get(family: string, name: string | undefined): Style {
    const key = `${family} ${name}`;
    const style = this.#resolved.get(key) ?? this.#resolve(family, name);
    this.#resolved.set(key, style);
    return style;
  }

  /** The styles that take its place under some condition. */
  variants(family: string, name: string | undefined): Style[] {
    const maps = children(this.#elements.get(`${family} ${name}`), 'style:map');
    return maps.map(({ attributes }) => this.get(family, attributes['style:apply-style-name']));
  }

  /** A cell style by the name that people see. */
  displayed(name: string): Style {
    return this.get('table-cell', this.#names.get(name));
  }

  /** Whether a cell style's number format leaves a text out. */
  dropsText({ dataStyle }: Style): boolean {
    const format = this.#elements.get(`data ${dataStyle}`);
    return format?.name === 'number:text-style' && !child(format, 'number:text-content');
  }

  #resolve(family: string, name: string | undefined): Style {
    const chain: XmlElement[] = [];
    let element = this.#elements.get(`${family} ${name}`);
    while (element && chain.length < MAX_STYLE_CHAIN) {
      chain.unshift(element);
      element = this.#elements.get(`${family} ${element.attributes['style:parent-style-name']}`);
    }
    const nearest = (key: string): string | undefined =>
      chain.map(({ attributes }) => attributes[key]).findLast(Boolean);
    const style: Record<string, string | undefined> = {
      masterPage: nearest('style:master-page-name'),
      dataStyle: nearest('style:data-style-name'),
    };
    for (const properties of chain.flatMap((each) => children(each))) {
      const group = properties.name.replace(/^\w+:|-properties$/g, '');
      for (const [attribute, value] of Object.entries(properties.attributes)) {
        const key = `${group} ${attribute}`;
        style[key] = attribute === 'fo:font-size' ? scaleSize(value, style[key]) : value;
      }
    }
    return style;
  }
}

/** A size in percent refers to the inherited one. */
export function scaleSize(size: string, inherited: string | undefined): string {
  if (!size.endsWith('%') || !inherited) return size;
  return `${(Number.parseFloat(inherited) * Number.parseFloat(size)) / 100}${inherited.replace(/^[\d.]+/, '')}`;
}
