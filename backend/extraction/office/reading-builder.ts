import type { Mark } from '../../../shared/extraction.ts';
import { MAX_PASSAGES, MAX_TEXT_LENGTH } from '../limits.ts';
import { type HiddenText, type Reading, type SourceFile, UnreadablePart, type VisibleText } from '../reader.ts';

/** Text concealed in these ways takes no room: its neighbours close up. */
const WITHOUT_ROOM = new Set(['hidden_run', 'deleted_text']);

export type Concealment = Pick<HiddenText, 'technique' | 'visibility'>;

export const hiddenBy = (technique: string): Concealment => ({ technique, visibility: 'hidden' });
export const uncertainBy = (technique: string): Concealment => ({ technique, visibility: 'uncertain' });

/** Adds a reason to withhold what lies below an element. The outermost reason is the one that counts. */
export function conceal<Context extends { concealment?: Concealment }>(
  context: Context,
  concealment: Concealment | false | undefined,
): Context {
  return concealment && !context.concealment ? { ...context, concealment } : context;
}

/** Texts that have no place among the visible ones, such as properties. */
export function withheld(texts: string[], technique: string): HiddenText[] {
  return texts.filter((text) => text.trim()).map((text) => ({ text, ...hiddenBy(technique) }));
}

/** Lays a document's text out in lines and cells, and keeps what is concealed apart, anchored where it stood. */
export class ReadingBuilder {
  readonly files: SourceFile[] = [];
  readonly #visible: VisibleText[] = [];
  readonly #hidden: HiddenText[] = [];
  #text = '';
  #endsInSpace = false;
  #marks: Mark[] = [];
  #page: number | undefined;
  /** Separators wait for the next visible text, so that none trails. */
  #separator = '';
  /** The concealed passage that further text of its kind continues. */
  #passage: HiddenText | undefined;
  #passageSeparator = '';
  /** The first of the concealed passages that belong to the current page. */
  #pageStart = 0;
  #characterCount = 0;

  /** Starts the next sheet or slide. */
  startPage(page: number): void {
    this.#closePage();
    this.#page = page;
  }

  add(text: string, concealment?: Concealment, struck = false): void {
    if (!text) return;
    this.#count(text);
    if (!concealment) this.#show(text, struck);
    else if (text.trim()) this.#conceal(text, concealment);
    else if (WITHOUT_ROOM.has(concealment.technique)) this.#passageSeparator ||= ' ';
    else this.space();
  }

  /** Withholds a text that stands outside the flow, such as a comment. */
  withhold(text: string, concealment: Concealment): void {
    this.#count(text);
    if (text.trim()) this.#hidden.push({ text, ...concealment });
  }

  space(): void {
    this.#separator ||= ' ';
    this.#passageSeparator ||= ' ';
  }

  nextCell(): void {
    this.#count('\t');
    this.#separator = this.#separator === ' ' ? '\t' : `${this.#separator}\t`;
    this.#passageSeparator = '\t';
  }

  endLine(): void {
    this.#count('\n');
    this.#separator = this.#text ? '\n' : '';
    this.#passageSeparator = '\n';
  }

  /** Inside a cell that has neighbours, a line break would tear the row apart. */
  endParagraph(inCell: boolean): void {
    if (inCell) this.space();
    else this.endLine();
  }

  finish(): Reading {
    this.#closePage();
    return { visible: this.#visible, hidden: this.#hidden, files: this.files };
  }

  /** A small file can repeat one shared string or row into gigabytes, so the limits apply while the text grows. */
  #count(text: string): void {
    this.#characterCount += text.length;
    if (this.#characterCount > MAX_TEXT_LENGTH || this.#hidden.length > MAX_PASSAGES)
      throw new UnreadablePart('too_large', 'The file has too much text.');
  }

  #show(text: string, struck: boolean): void {
    const isSpaced = !this.#text || this.#endsInSpace || text.startsWith(' ');
    if (this.#separator !== ' ' || !isSpaced) this.#text += this.#separator;
    this.#endsInSpace = text.endsWith(' ');
    const start = this.#text.length;
    this.#text += text;
    this.#separator = '';
    this.#passage = undefined;
    if (!struck || !text.trim()) return;
    const last = this.#marks.at(-1);
    if (last?.end === start) last.end = this.#text.length;
    else this.#marks.push({ kind: 'struck', start, end: this.#text.length });
  }

  #conceal(text: string, concealment: Concealment): void {
    if (this.#passage?.technique === concealment.technique && this.#passage.visibility === concealment.visibility) {
      this.#passage.text += this.#passageSeparator + text;
    } else {
      const offset = this.#text.length + (this.#separator.startsWith('\n') ? 1 : 0);
      this.#passage = { text, ...concealment, anchor: { index: this.#visible.length, offset } };
      this.#hidden.push(this.#passage);
    }
    this.#passageSeparator = '';
    // It leaves a gap, so the digits on its two sides are not one number.
    if (concealment.technique === 'invisible_colour') this.#separator ||= ' ';
  }

  #closePage(): void {
    if (this.#text) {
      const visible: VisibleText = { text: `${this.#text}\n` };
      if (this.#page) visible.page = this.#page;
      if (this.#marks.length > 0) visible.marks = this.#marks;
      this.#visible.push(visible);
    } else {
      for (const passage of this.#hidden.slice(this.#pageStart)) delete passage.anchor;
    }
    this.#pageStart = this.#hidden.length;
    this.#text = '';
    this.#separator = '';
    this.#marks = [];
    this.#passage = undefined;
  }
}
