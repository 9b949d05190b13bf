import { MIN_EXTENT } from '../office/appearance.ts';
import { TWIPS_PER_POINT } from '../office/geometry.ts';
import { type Concealment, hiddenBy } from '../office/reading-builder.ts';

interface Cell {
  fill?: number;
  concealment?: Concealment;
}

/** The table row that is being read. RTF describes all of its cells first, and gives their text afterwards. */
export class Row {
  #cells: Cell[] = [];
  #described: Cell = {};
  #edge = Number.NEGATIVE_INFINITY;
  #column = 0;
  #collapsed = false;

  get hasOneCell(): boolean {
    return this.#cells.length === 1;
  }

  get cell(): Cell {
    return this.#collapsed ? { concealment: hiddenBy('hidden_row') } : (this.#cells[this.#column] ?? {});
  }

  word(name: string, value: number): void {
    if (name === 'trowd') {
      this.#cells = [];
      this.#edge = Number.NEGATIVE_INFINITY;
      this.#collapsed = false;
    } else if (name === 'cellx') {
      if ((value - this.#edge) / TWIPS_PER_POINT < MIN_EXTENT) this.#described.concealment = hiddenBy('hidden_column');
      this.#cells.push(this.#described);
      this.#described = {};
      this.#edge = value;
    } else if (name === 'trrh') this.#collapsed = value < 0 && -value / TWIPS_PER_POINT < MIN_EXTENT;
    else if (name === 'clcbpat') this.#described.fill = value;
    else if (name === 'clvmrg' || name === 'clmrg') this.#described.concealment = hiddenBy('merged_cell');
    else if (name === 'cell') this.#column++;
    else if (name === 'row') this.#column = 0;
  }
}
