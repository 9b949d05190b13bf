// The published types cover the package's root only, which takes ten times as long to load.
declare module 'css-tree/tokenizer' {
  export { tokenize, tokenTypes } from 'css-tree';
}
declare module 'css-tree/utils' {
  export { ident, string } from 'css-tree';
}
