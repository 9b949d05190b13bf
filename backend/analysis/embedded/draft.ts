import type { OrderLinePassages, ProposedRequest } from '../../../shared/proposal.ts';
import type { Recognition } from '../../playbooks/recognition.ts';
import { candidatePassage } from './fields/candidates.ts';
import type { Token } from './text/tokenise.ts';

/** A request in the making. */
export interface Draft extends Pick<ProposedRequest, 'fields' | 'contradictions'> {
  recognition: Recognition;
  /** The tokens behind those fields that have one. */
  tokens: Record<string, Token>;
}

export function emptyDraft(recognition: Recognition): Draft {
  return { recognition, fields: {}, contradictions: [], tokens: {} };
}

export function setField(draft: Draft, name: string, token: Token): void {
  draft.tokens[name] = token;
  draft.fields[name] = candidatePassage(token, draft.recognition.fields[name]?.kind ?? 'text');
}

export function isSettled({ fields, contradictions }: Draft, name: string): boolean {
  return name in fields || contradictions.some(({ field }) => field === name);
}

export function missingFields(draft: Draft): string[] {
  return Object.entries(draft.recognition.fields)
    .filter(([name, { required }]) => required && !isSettled(draft, name))
    .map(([name]) => name);
}

/** Has every required value, and at least one. */
export function isComplete(draft: Draft): boolean {
  return missingFields(draft).length === 0 && Object.keys(draft.fields).length > 0;
}

export function linesOf({ fields }: Draft): OrderLinePassages[] {
  return Object.values(fields).flatMap((value) => (Array.isArray(value) ? value : []));
}

export function toRequest({ recognition, fields, contradictions }: Draft): ProposedRequest {
  return { caseType: recognition.caseType, fields, contradictions };
}
