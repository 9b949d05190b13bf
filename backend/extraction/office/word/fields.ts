import { UnreadablePart } from '../../reader.ts';
import { block, refuseRemoteSource } from '../active-content.ts';
import { hiddenBy, type ReadingBuilder } from '../reading-builder.ts';

/** Word itself nests 20 deep. */
const MAX_FIELD_DEPTH = 100;
/** Their instructions are addresses and names, not text. */
const ROUTINE_FIELD =
  /^\s*(?:HYPERLINK|PAGE|NUMPAGES|PAGEREF|REF|TOC|SEQ|DATE|TIME|MERGEFIELD|DOCPROPERTY|FILENAME|INCLUDEPICTURE|EMBED|SHAPE|FORM[A-Z]+)\b/i;

/** Refuses or withholds the instruction of a field, in DOCX or RTF. */
export function judgeInstruction(instruction: string, output: ReadingBuilder): void {
  if (/^\s*DDE(?:AUTO)?\b/i.test(instruction)) block('a DDE field');
  const included = /^\s*(?:INCLUDETEXT|INCLUDE|LINK\s+\S+)\s+"?([^"]+)/i.exec(instruction)?.[1];
  if (included) refuseRemoteSource(included);
  if (!ROUTINE_FIELD.test(instruction)) output.withhold(instruction, hiddenBy('field_code'));
}

/** Follows the marks that part a field into its instruction and the result that Word shows. */
export class Fields {
  readonly #output: ReadingBuilder;
  /** Innermost last. */
  readonly #open: { instruction: string; inResult: boolean }[] = [];

  constructor(output: ReadingBuilder) {
    this.#output = output;
  }

  get inInstruction(): boolean {
    return this.#open.some(({ inResult }) => !inResult);
  }

  addInstruction(text: string): void {
    const field = this.#open.findLast(({ inResult }) => !inResult);
    if (field) field.instruction += text;
    else judgeInstruction(text, this.#output);
  }

  step(mark: string | undefined): void {
    if (mark === 'begin') {
      if (this.#open.push({ instruction: '', inResult: false }) > MAX_FIELD_DEPTH) {
        throw new UnreadablePart('too_large', 'Fields are nested too deeply.');
      }
      return;
    }
    const field = mark === 'end' ? this.#open.pop() : this.#open.at(-1);
    if (!field || field.inResult) return;
    field.inResult = true;
    judgeInstruction(field.instruction, this.#output);
  }

  /** An instruction without an end would swallow the rest of the text unnoticed. */
  close(): void {
    if (this.inInstruction) throw new UnreadablePart('corrupt', 'A field has no end.');
  }
}
