export interface Smuggled {
  text: string;
  technique: string;
  offset: number;
}

interface Edit {
  start: number;
  end: number;
  newStart: number;
  newEnd: number;
}

function moveOffset(edits: Edit[], offset: number): number {
  let low = 0;
  for (let high = edits.length; low < high; ) {
    const middle = (low + high) >> 1;
    if ((edits[middle]?.start ?? 0) < offset) low = middle + 1;
    else high = middle;
  }
  const edit = edits[low - 1];
  if (!edit) return offset;
  return offset >= edit.end
    ? offset - edit.end + edit.newEnd
    : Math.min(edit.newStart + offset - edit.start, edit.newEnd);
}

/** A text being cleaned. It remembers each edit, so that boxes, marks and anchors can follow. */
export class Draft {
  text: string;
  /** What was taken out and says something. */
  readonly smuggled: Smuggled[] = [];
  /** Written so that software reads something else than a person does. */
  isObfuscated = false;
  readonly #rounds: Edit[][] = [];

  constructor(text: string) {
    this.text = text;
  }

  /** `replace` sees the text as it was before this call. */
  rewrite(pattern: RegExp, replace: (found: string, offset: number) => string): void {
    const edits: Edit[] = [];
    let shift = 0;
    this.text = this.text.replace(pattern, (found, start: number) => {
      const replacement = replace(found, start);
      if (replacement.length !== found.length) {
        const newStart = start + shift;
        edits.push({ start, end: start + found.length, newStart, newEnd: newStart + replacement.length });
        shift += replacement.length - found.length;
      }
      return replacement;
    });
    if (edits.length === 0) return;
    this.#rounds.push(edits);
    for (const passage of this.smuggled) passage.offset = moveOffset(edits, passage.offset);
  }

  /** Where a place in the first text lies now. */
  locate(offset: number): number {
    return this.#rounds.reduce((moved, edits) => moveOffset(edits, moved), offset);
  }
}
