import { decodeCodePage } from '../container/code-page.ts';
import { block } from '../office/active-content.ts';
import { MIN_EXTENT } from '../office/appearance.ts';
import { TWIPS_PER_POINT } from '../office/geometry.ts';
import { type Concealment, hiddenBy, ReadingBuilder, uncertainBy } from '../office/reading-builder.ts';
import type { Reader, Reading } from '../reader.ts';
import { ASIDES, IGNORED, JUDGES, SHOWN, withholder } from './destinations.ts';
import { CHARACTER_WORDS, type Format, formatConcealment, PARAGRAPH_WORDS, without } from './format.ts';
import { Tables } from './tables.ts';
import { CHARACTERS, type Token, tokenize } from './tokens.ts';

const LINE_ENDS = new Set(['par', 'line', 'page', 'sect']);
const ACTIVE_WORDS = new Set(['objocx', 'objautlink', 'objupdate']);
/** Their text stands apart from the paragraph around them. */
const STORY = /^(?:(?:header|footer)[lrf]?|footnote|shptxt|dptxbxtext)$/;

interface Group {
  format: Format;
  /** The destination that keeps this group's text out of the reading. */
  ignoredIn?: string;
  gathered?: { text: string; owner: Group; judge(text: string, output: ReadingBuilder): void };
  concealment?: Concealment;
  isStory?: boolean;
}

export const readRtf: Reader = ({ bytes }) => new RtfDocument().read(bytes);

class RtfDocument {
  readonly #output = new ReadingBuilder();
  readonly #tables = new Tables();
  readonly #outer: Group[] = [];
  readonly #flags = new Set<string>();
  #group: Group = { format: {} };
  #starred = false;
  #row = {
    fills: [] as (number | undefined)[],
    nextFill: undefined as number | undefined,
    column: 0,
    collapsed: false,
  };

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
    return !!this.#group.format.intbl && this.#row.fills.length !== 1;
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
    else if (
      LINE_ENDS.has(name) ||
      /^(?:title|subject|author|keywords|doccomm|operator|company|staticval|propname)$/.test(name)
    )
      this.#text('\n');
  }

  #enterDestination(name: string, starred: boolean): void {
    const group = this.#group;
    const technique = ASIDES.get(name);
    const unknown = starred && !SHOWN.has(name) && !IGNORED.has(name) && !group.ignoredIn && !group.gathered;
    const judge = JUDGES.get(name) ?? (technique || unknown ? withholder(technique ?? 'unknown_markup') : undefined);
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
    const row = this.#row;
    if (LINE_ENDS.has(name)) output.endParagraph(this.#inCell);
    else if (name === 'tab' && this.#inCell) output.space();
    else if (name === 'tab' || name === 'nestcell') output.nextCell();
    else if (name === 'trowd') this.#row = { fills: [], nextFill: undefined, column: row.column, collapsed: false };
    else if (name === 'trrh') row.collapsed = value < 0 && -value / TWIPS_PER_POINT < MIN_EXTENT;
    else if (name === 'clcbpat') row.nextFill = value;
    else if (name === 'cellx') {
      row.fills.push(row.nextFill);
      row.nextFill = undefined;
    } else if (name === 'cell') {
      row.column++;
      output.nextCell();
    } else if (name === 'row' || name === 'nestrow') {
      if (name === 'row') row.column = 0;
      output.endLine();
    }
  }

  #text(text: string): void {
    const { format, gathered, ignoredIn, concealment } = this.#group;
    if (ignoredIn) return;
    if (gathered) {
      gathered.text += text;
      return;
    }
    const row = format.intbl ? this.#row : undefined;
    const reason =
      concealment ??
      (row?.collapsed
        ? hiddenBy('hidden_row')
        : formatConcealment(format, this.#tables.colours, row?.fills[row.column]));
    this.#output.add(text, reason, !!(format.strike || format.striked));
  }
}
