import { describe, expect, it } from 'vitest';
import { child, children, descendants, textOf } from '../../../backend/extraction/xml/element.ts';
import { parseXml } from '../../../backend/extraction/xml/parse-xml.ts';

const parse = (xml: string, encoding: BufferEncoding = 'utf8') => parseXml(Buffer.from(xml, encoding));

describe('parseXml', () => {
  it('resolves the namespaces of elements and attributes', () => {
    const root = parse('<a xmlns="urn:a" xmlns:p="urn:p"><p:b p:c="1" c="2">x<d>y</d><![CDATA[<z>]]></p:b></a>');
    expect(child(root, 'b')).toMatchObject({ namespace: 'urn:p', attributes: { '{urn:p}c': '1', c: '2' } });
    expect(textOf(root)).toBe('xy<z>');
    expect(children(root, 'd')).toEqual([]);
    expect(descendants(root, 'd')).toHaveLength(1);
  });

  it('hands comments over apart from the text', () => {
    const comments: string[] = [];
    const root = parseXml(Buffer.from('<a>1<!--note-->2</a>'), { onComment: (text) => comments.push(text) });
    expect([textOf(root), comments]).toEqual(['12', ['note']]);
  });

  it.each([
    ['\ufeff<a>Größe</a>', 'utf8'],
    ['\ufeff<a>Größe</a>', 'utf16le'],
    ['<?xml version="1.0" encoding="ISO-8859-1"?><a>Größe</a>', 'latin1'],
    ['\n<?xml version="1.0" encoding="utf-16"?><a>Größe</a>', 'utf8'],
  ] as const)('decodes %j saved as %s', (xml, encoding) => {
    expect(textOf(parse(xml, encoding))).toBe('Größe');
  });

  it.each([
    ['its own entities', '<!DOCTYPE a [<!ENTITY e "x">]><a>&e;</a>', 'unsupported'],
    ['a missing end', '<a><b></b>', 'corrupt'],
    ['deep nesting', '<a>'.repeat(5000), 'too_large'],
  ])('refuses XML with %s', (_, xml, status) => {
    expect(() => parse(xml)).toThrow(expect.objectContaining({ status }));
  });
});
