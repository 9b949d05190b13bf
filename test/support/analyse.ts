import { createEmbeddedAnalyser } from '../../backend/analysis/embedded-analyser.ts';
import { BUILT_IN_RECOGNITIONS } from '../../backend/playbooks/built-in-recognitions.ts';
import { parseValue } from '../../backend/values/parse-value.ts';
import { parseQuantity } from '../../backend/values/quantity.ts';
import { Proposal } from '../../shared/proposal.ts';

/** Segments as zone 2 gives them. A file is a text, a list of pages, or null where it could not be read. */
export function segmentsOf({ files = {}, ...texts }) {
  const ofMessage = Object.entries(texts).map(([role, text]) => ({ partId: null, role, text }));
  const ofFiles = Object.entries(files).flatMap(([name, pages], index) => [
    { partId: `p${index + 1}`, role: 'file_name', text: name },
    ...[pages ?? []].flat().map((text) => ({ partId: `p${index + 1}`, role: 'document', text })),
  ]);
  return [...ofMessage, ...ofFiles].map((segment, index) => ({ id: `s${index}`, ...segment }));
}

function valuesOf({ caseType, fields, contradictions }, segments, recognitions) {
  const contextOf = ({ segmentId }) => segments.find(({ id }) => id === segmentId).text;
  const textOf = (passage) => contextOf(passage).slice(passage.start, passage.end);
  const values = Object.entries(fields).map(([name, passage]) => {
    const { kind, value } = recognitions.find((recognition) => recognition.caseType === caseType).fields[name];
    if (kind === 'lines')
      return [name, passage.map((line) => `${parseQuantity(textOf(line.quantity))} ${textOf(line.sku)}`)];
    return [name, value ?? parseValue({ kind, text: textOf(passage), context: contextOf(passage) })];
  });
  const conflicts = contradictions.map(({ field, passages }) => [field, { conflict: passages.map(textOf) }]);
  return { caseType, ...Object.fromEntries([...values, ...conflicts]) };
}

/** A function from a mail, or from an extraction, to the proposed requests with their parsed values. */
export async function createAnalyse(recognitions = BUILT_IN_RECOGNITIONS) {
  const analyser = await createEmbeddedAnalyser({ recognitions });
  return (mail) => {
    const input = mail.segments ? mail : { segments: segmentsOf(mail), eInvoices: [] };
    return Proposal.parse(analyser.analyse(input)).requests.map((request) =>
      valuesOf(request, input.segments, recognitions),
    );
  };
}
