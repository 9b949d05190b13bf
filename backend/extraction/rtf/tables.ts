import { WESTERN_CODE_PAGE } from '../container/code-page.ts';
import { BLACK, type Colour } from '../office/colour.ts';
import { CHARACTER_WORDS, type Format } from './format.ts';

/** Ends a chain of styles that are based on each other in a circle. */
const MAX_STYLE_CHAIN = 50;
const CODE_PAGE_BY_CHARSET: Record<number, number> = {
  0: WESTERN_CODE_PAGE,
  77: 10000,
  128: 932,
  129: 949,
  134: 936,
  136: 950,
  161: 1253,
  162: 1254,
  163: 1258,
  177: 1255,
  178: 1256,
  186: 1257,
  204: 1251,
  222: 874,
  238: 1250,
};

/** The fonts, colours and styles that a document declares before its text. */
export class Tables {
  readonly colours: (Colour | undefined)[] = [];
  readonly #fontCodePages = new Map<number, number | undefined>();
  readonly fontNames = new Map<number | undefined, string>();
  readonly #styles = new Map<number, Record<string, number>>();
  #codePage = WESTERN_CODE_PAGE;
  #defaultFont = 0;
  #font = 0;
  #colour: Colour | undefined;
  #style: Record<string, number> = {};

  /** Takes each control word, with the table that it stands in. */
  word(table: string | undefined, name: string, value: number): void {
    if (name === 'ansicpg') this.#codePage = value || this.#codePage;
    else if (name === 'deff') this.#defaultFont = value;
    else if (table === 'fonttbl' && name === 'f') this.#font = value;
    else if (table === 'fonttbl' && name === 'fcharset')
      this.#fontCodePages.set(this.#font, CODE_PAGE_BY_CHARSET[value]);
    else if (table === 'colortbl' && (name === 'red' || name === 'green' || name === 'blue')) {
      this.#colour = { ...(this.#colour ?? BLACK), [name]: value & 255 };
    } else if (table === 'stylesheet') this.#style[name] = value;
  }

  /** A semicolon ends an entry. */
  text(table: string | undefined, text: string): void {
    for (const _ of table === 'colortbl' ? text.matchAll(/;/g) : []) {
      this.colours.push(this.#colour);
      this.#colour = undefined;
    }
    if (table === 'fonttbl' && /^\w/.test(text) && !this.fontNames.has(this.#font))
      this.fontNames.set(this.#font, text.replace(';', ''));
    if (table !== 'stylesheet' || !text.includes(';')) return;
    const { s, cs, ts, ds } = this.#style;
    this.#styles.set(s ?? cs ?? ts ?? ds ?? 0, this.#style);
    this.#style = {};
  }

  codePage(font: number | undefined): number {
    return this.#fontCodePages.get(font ?? this.#defaultFont) ?? this.#codePage;
  }

  /** The character formatting of a style and of those that it is based on. */
  style(number: number): Format {
    let merged: Record<string, number> = {};
    let style = this.#styles.get(number);
    for (let depth = 0; style && depth < MAX_STYLE_CHAIN; depth++) {
      merged = {
        ...Object.fromEntries(Object.entries(style).filter(([word]) => CHARACTER_WORDS.has(word))),
        ...merged,
      };
      style = this.#styles.get(style.sbasedon ?? -1);
    }
    return merged;
  }
}
