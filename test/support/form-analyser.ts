// Tests of zones 4 and 5 must not depend on what a learned model makes of a sentence. So their mail is a form, with the
// case type as its subject and a `field = value` line for each field, and this stand-in points at those values.

export function form(fields, furtherText = '') {
  const lines = Object.entries(fields).flatMap(([name, value]) =>
    value === undefined ? [] : [value].flat().map((text) => `${name} = ${text}`),
  );
  return `${lines.join('\n')}\n${furtherText}`;
}

export const INVOICE = { invoiceNumber: 'R-1', invoiceDate: '08.01.2027', total: '1.000,00', currency: 'EUR' };

export const formAnalyser = {
  analyse({ segments }) {
    const caseType = segments.find(({ role }) => role === 'subject')?.text ?? 'other';
    const fields = {};
    for (const { id: segmentId, text } of segments) {
      for (const { 1: name, 2: value, indices } of text.matchAll(/^(\w+) = (.+)$/dgm)) {
        const [start, end] = indices[2];
        const space = start + value.indexOf(' ');
        const line = { quantity: { segmentId, start, end: space }, sku: { segmentId, start: space + 1, end } };
        fields[name] = name === 'lines' ? [...(fields.lines ?? []), line] : { segmentId, start, end };
      }
    }
    const requests = caseType === 'other' ? [] : [{ caseType, fields, contradictions: [] }];
    return { analyser: 'form', requests, unsure: false };
  },
};
