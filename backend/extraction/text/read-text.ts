import type { Reading, SourceFile } from '../reader.ts';
import { decodeText } from './decode-text.ts';

export function readText(file: SourceFile): Reading {
  return { visible: [{ text: decodeText(file) }], hidden: [] };
}
