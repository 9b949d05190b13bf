const MEBIBYTE = 1024 * 1024;

/** Above what Exchange Online can be set to accept (150 MB), so only a flood is refused. */
export const MAX_INPUT_BYTES = 160 * MEBIBYTE;
/** Stops archives and messages that contain themselves. */
export const MAX_NESTING = 6;
/** Stops a mail of countless tiny files. */
export const MAX_PARTS = 500;
/** Stops compression bombs, counted over all parts of a mail. */
export const MAX_UNPACKED_BYTES = 400 * MEBIBYTE;
/** Stops a mail from flooding the analysers and the store. About 2,000 printed pages, released or withheld. */
export const MAX_TEXT_LENGTH = 8_000_000;
/** Stops countless scraps of text, each of which costs a record. */
export const MAX_PASSAGES = 50_000;
/** Stops a parser that was taken over from exhausting the server's memory with its answer. */
export const MAX_ANSWER_BYTES = 128 * MEBIBYTE;
/** Stops endless loops: how long a parser may work without finishing a part, page or picture. */
export const MAX_SILENCE_MS = 10_000;
/** Stops a mail whose many pages or parts are each just fast enough. */
export const MAX_MAIL_MS = 120_000;
/** Stops a mail from having parser after parser started for its poisoned parts. */
export const MAX_FAULTS_PER_MAIL = 3;
/** Stops a parser's objects from exhausting the machine. */
export const MAX_HEAP_MEBIBYTES = 1024;
/** The same for buffers and WebAssembly, which lie outside the heap. */
export const MAX_DATA_BYTES = 2048 * MEBIBYTE;
/** Bounds leaks, and how long a parser that was taken over sees later mail. */
export const MAILS_PER_PARSER = 2000;
