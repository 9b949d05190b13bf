// Apart from the schemas, so that the parser starts without loading zod.

/** Six numbers a word: start and end in the text, then left, top, right and bottom in points from the top left. */
export const WORD_BOX_LENGTH = 6;
