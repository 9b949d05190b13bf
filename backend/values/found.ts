/** A value and where it stands in a text, in UTF-16 offsets with the end excluded. */
export interface Found<T> {
  value: T;
  start: number;
  end: number;
}

/** The matches of a global pattern for which `read` gives a value. */
export function findMatches<T>(
  text: string,
  pattern: RegExp,
  read: (match: RegExpExecArray) => T | undefined,
): Found<T>[] {
  const found: Found<T>[] = [];
  pattern.lastIndex = 0;
  // Unlike matchAll, exec does not copy the pattern for each text.
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const value = read(match);
    if (value !== undefined) found.push({ value, start: match.index, end: match.index + match[0].length });
  }
  return found;
}
