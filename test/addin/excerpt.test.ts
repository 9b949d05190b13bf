import fc from 'fast-check';
import { expect, it } from 'vitest';
import { CONTEXT_LENGTH, excerptOf } from '../../addin/case/excerpt.ts';

const at = (start, end, segmentId = 's') => ({ segmentId, start, end });
const joined = (pieces) => pieces.map(({ text }) => text).join('');

function excerpt(text, selected, { marks, passages = [], withheld = [] } = {}) {
  return excerptOf({ segment: { id: 's', text, marks }, selected, passages, withheld });
}

it('keeps the text whole and highlights exactly the selected passage, however ranges overlap', () => {
  const range = fc.tuple(fc.nat(39), fc.nat(20)).map(([start, length]) => at(start, Math.min(40, start + length + 1)));
  const text = 'Bitte 4 Pumpen bis 12.01. liefern, danke';
  fc.assert(
    fc.property(range, fc.array(range), fc.array(range), (selected, passages, struck) => {
      const pieces = excerpt(text, selected, { passages, marks: struck.map((mark) => ({ ...mark, kind: 'struck' })) });
      expect(joined(pieces)).toBe(text);
      expect(joined(pieces.filter(({ highlight }) => highlight === 'selected'))).toBe(
        text.slice(selected.start, selected.end),
      );
    }),
  );
});

it('shows uncertain and struck text in place, and hidden text not at all', () => {
  const anchor = { segmentId: 's', offset: 6 };
  const pieces = excerpt('Bitte heute stornieren', at(12, 22), {
    marks: [{ kind: 'struck', start: 6, end: 11 }],
    passages: [at(0, 5, 'another')],
    withheld: [
      { id: 'w1', visibility: 'uncertain', text: 'nicht', anchor },
      { id: 'w2', visibility: 'hidden', text: 'verborgen', anchor },
      { id: 'w3', visibility: 'uncertain', text: 'anderswo', anchor: { ...anchor, segmentId: 'another' } },
    ],
  });
  expect(pieces.map(({ text, mark, highlight }) => [text, mark ?? highlight])).toEqual([
    ['Bitte ', undefined],
    ['nicht', 'uncertain'],
    ['heute', 'struck'],
    [' ', undefined],
    ['stornieren', 'selected'],
  ]);
});

it('shows uncertain text that stood at the very end', () => {
  const withheld = [{ id: 'w', visibility: 'uncertain', text: ' nicht', anchor: { segmentId: 's', offset: 5 } }];
  expect(joined(excerpt('Zahle', at(0, 5), { withheld }))).toBe('Zahle nicht');
});

it('cuts a long text down to the passage’s surroundings and says so', () => {
  const side = 'x'.repeat(1_000_000);
  const context = 'x'.repeat(CONTEXT_LENGTH);
  expect(joined(excerpt(`${side}WERT${side}`, at(1_000_000, 1_000_004)))).toBe(`… ${context}WERT${context} …`);
});
