import { decodeCodePage } from '../container/code-page.ts';
import { block } from '../office/active-content.ts';
import { type Backdrop, PAPER } from '../office/appearance.ts';
import { type Concealment, hiddenBy, ReadingBuilder, uncertainBy } from '../office/reading-builder.ts';
import type { Reader, Reading } from '../reader.ts';
import { ASIDES, IGNORED, JUDGES, SHOWN, withholder } from './destinations.ts';
import { CHARACTER_WORDS, type Format, formatConcealment, isOffPage, PARAGRAPH_WORDS, without } from './format.ts';
import { Row } from './row.ts';
import { Tables } from './tables.ts';
import { CHARACTERS, type Token, tokenize } from './tokens.ts';

const LINE_ENDS = new Set(['par', 'line', 'page', 'sect']);
const ACTIVE_WORDS = new Set(['objocx', 'objautlink', 'objupdate']);
/** Each starts a new value among the document's properties. */
const PROPERTY_NAME = /^(?:title|subject|author|keywords|doccomm|operator|company|staticval|propname)$/;
/** Their text stands apart from the paragraph around them. */
const STORY = /^(?:(?:header|footer)[lrf]?|footnote|shptxt|dptxbxtext)$/;

interface Group {
  format: Format;
  /** The destination that keeps this group's text out of the reading. */
  ignoredIn?: string;
  gathered?: { text: string; owner: Group; judge(text: string, output: ReadingBuilder): void };
  concealment?: Concealment;
  backdrop?: Backdrop;
  isStory?: boolean;
  isBackground?: boolean;
}

export const readRtf: Reader = ({ bytes }) => new RtfDocument().read(bytes);

class RtfDocument {
  readonly #output = new ReadingBuilder();
  readonly #tables = new Tables();
  readonly #outer: Group[] = [];
  readonly #flags = new Set<string>();
  #group: Group = { format: {} };
  #starred = false;
  readonly #row = new Row();
  #page = PAPER;

  read(bytes: Uint8Array): Reading {
    for (const token of tokenize(bytes)) this.#take(token);
    return this.#output.finish();
  }

  #take(token: Token): void {
    const group = this.#group;
    if (token.kind === 'word') this.#word(token.name, token.value ?? 1);
    else if (token.kind === 'unicode') this.#text(token.text);
    else if (token.kind === 'bytes') {
      if (group.ignoredIn) this.#tables.text(group.ignoredIn, token.text);
      else if (/^[ -~]*$/.test(token.text)) this.#text(token.text);
      else this.#text(decodeCodePage(Buffer.from(token.text, 'latin1'), this.#tables.codePage(group.format.f)));
    } else if (token.kind === 'open') {
      this.#outer.push(group);
      this.#group = { ...group, isStory: false };
    } else {
      if (group.gathered?.owner === group) group.gathered.judge(group.gathered.text, this.#output);
      this.#group = this.#outer.pop() ?? group;
      if (group.isStory) this.#output.endParagraph(this.#inCell);
    }
  }

  get #inCell(): boolean {
    return !!this.#group.format.intbl && !this.#row.hasOneCell;
  }

  #word(name: string, value: number): void {
    const group = this.#group;
    if (ACTIVE_WORDS.has(name)) block('an object that runs or loads on opening');
    this.#tables.word(group.ignoredIn, name, value);
    this.#enterDestination(name, this.#starred);
    this.#starred = name === '*';
    if (group.ignoredIn) return;
    if (name === 'titlepg' || name === 'facingp') this.#flags.add(name);
    if (CHARACTER_WORDS.has(name) || PARAGRAPH_WORDS.has(name)) group.format = { ...group.format, [name]: value };
    else if (name === 'plain') group.format = without(group.format, CHARACTER_WORDS);
    else if (name === 'pard') group.format = without(group.format, PARAGRAPH_WORDS);
    else if (name === 's' || name === 'cs') group.format = { ...group.format, ...this.#tables.style(value) };
    else if (CHARACTERS.has(name)) this.#text(CHARACTERS.get(name) ?? '');
    else if (!group.gathered) this.#layOut(name, value);
    else if (LINE_ENDS.has(name) || PROPERTY_NAME.test(name)) this.#text('\n');
  }

  #enterDestination(name: string, starred: boolean): void {
    const group = this.#group;
    const technique = ASIDES.get(name);
    const unknown = starred && !SHOWN.has(name) && !IGNORED.has(name) && !group.ignoredIn && !group.gathered;
    const shape = this.#outer.at(-1) ?? group;
    if (name === 'background') group.isBackground = true;
    const judge =
      name === 'sp'
        ? (text: string): void => this.#shapeProperty(text, shape)
        : (JUDGES.get(name) ?? (technique || unknown ? withholder(technique ?? 'unknown_markup') : undefined));
    if (judge) Object.assign(group, { ignoredIn: undefined, gathered: { text: '', owner: group, judge } });
    else if (IGNORED.has(name)) group.ignoredIn ??= name;
    else if (name === 'ud' && group.ignoredIn === 'upr') group.ignoredIn = undefined;
    else if (STORY.test(name) && !group.ignoredIn && !group.gathered) {
      this.#output.endParagraph(this.#inCell);
      group.isStory = true;
      const needs = /erf$/.test(name) ? 'titlepg' : /erl$/.test(name) ? 'facingp' : undefined;
      if (needs && !this.#flags.has(needs)) group.concealment ??= uncertainBy('unused_header');
    }
  }

  #layOut(name: string, value: number): void {
    const output = this.#output;
    if (LINE_ENDS.has(name)) output.endParagraph(this.#inCell);
    else if (name === 'tab' && this.#inCell) output.space();
    else if (name === 'tab' || name === 'cell' || name === 'nestcell') output.nextCell();
    else if (name === 'row' || name === 'nestrow') output.endLine();
    else if ((name === 'shpleft' || name === 'shptop') && isOffPage(value))
      this.#group.concealment ??= hiddenBy('off_page');
    this.#row.word(name, value);
  }

  /** Takes a property's name and value, for the shape that the current group describes. */
  #shapeProperty(property: string, shape: Group): void {
    const [, name, value] = /^\s*(fHidden|fillColor)\s*(\d+)\s*$/.exec(property) ?? [];
    const number = Number(value);
    if (name === 'fHidden' && number) shape.concealment ??= hiddenBy('hidden_shape');
    if (name !== 'fillColor') return;
    const fill = { red: number & 255, green: (number >> 8) & 255, blue: (number >> 16) & 255, alpha: 1 };
    if (shape.isBackground) this.#page = { ...PAPER, alternative: fill };
    else shape.backdrop = { colour: fill };
  }

  #text(text: string): void {
    const { format, gathered, ignoredIn, concealment, backdrop = this.#page } = this.#group;
    if (ignoredIn) return;
    if (gathered) {
      gathered.text += text;
      return;
    }
    const cell = format.intbl ? this.#row.cell : {};
    const { colours, fontNames } = this.#tables;
    const surroundings = { colours, backdrop, cellFill: cell.fill, font: fontNames.get(format.f) };
    this.#output.add(
      text,
      concealment ?? cell.concealment ?? formatConcealment(format, surroundings),
      !!(format.strike || format.striked),
    );
  }
}
