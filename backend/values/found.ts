/** A value and where it stands in a text, in UTF-16 offsets with the end excluded. */
export interface Found<T> {
  value: T;
  start: number;
  end: number;
}
