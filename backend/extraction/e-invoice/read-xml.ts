import type { HiddenText, Reader } from '../reader.ts';
import { children, textOf, type XmlElement } from '../xml/element.ts';
import { parseXml } from '../xml/parse-xml.ts';
import { attachmentsOf, parseEInvoice } from './parse-e-invoice.ts';

/** The name and text of each element that holds text, in document order. */
export function listTexts(element: XmlElement, found: [name: string, text: string][] = []): [string, string][] {
  const text = element.children
    .filter((node) => typeof node === 'string')
    .map(textOf)
    .join(' ')
    .trim();
  if (text) found.push([element.name, text]);
  for (const child of children(element)) listTexts(child, found);
  return found;
}

/** Of an e-invoice only the typed values are released; of other XML, each element's text. */
export const readXml: Reader = ({ bytes }) => {
  const hidden: HiddenText[] = [];
  const root = parseXml(bytes, {
    onComment: (text) => hidden.push({ text, technique: 'comment', visibility: 'hidden' }),
  });
  const eInvoice = parseEInvoice(root);
  if (eInvoice) return { visible: [], hidden: [], eInvoice, files: attachmentsOf(root) };
  const lines = listTexts(root).map(([name, text]) => `${name}\t${text}\n`);
  return { visible: [{ text: lines.join('') }], hidden };
};
