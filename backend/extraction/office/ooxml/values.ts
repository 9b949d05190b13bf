import { children, textOf, type XmlElement } from '../../xml/element.ts';

const TEXT_ELEMENT = /(?:^|:)(?:t|delText|text)$/;
const LINE_ELEMENTS = new Set(['w:p', 'a:p', 'w:br', 'a:br', 'w:tab', 'comment', 'p:cm', '?:threadedComment']);

/** The text below an element, without regard to how it looks. */
export function wordsOf(element: XmlElement | undefined): string {
  if (!element) return '';
  if (TEXT_ELEMENT.test(element.name) && children(element).length === 0) return textOf(element);
  return children(element).map(wordsOf).join('') + (LINE_ELEMENTS.has(element.name) ? '\n' : '');
}

export function isTrue(value: string | undefined): boolean {
  return value !== undefined && !isFalse(value);
}

export function isFalse(value: string | undefined): boolean {
  return value !== undefined && ['0', 'false', 'off', 'f'].includes(value.trim());
}
