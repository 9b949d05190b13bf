import type { FieldKind } from '../../shared/case-type.ts';

export interface FieldDefinition {
  kind: FieldKind;
  /** What the field holds, in English, for a language model and for the playbook's readers. */
  description: string;
  required: boolean;
  /** For a `flag`: the value that it stands for. */
  value?: string;
}

/** The half of a playbook that zone 3 gets. */
export interface Recognition<Fields extends Record<string, FieldDefinition> = Record<string, FieldDefinition>> {
  caseType: string;
  description: string;
  fields: Fields;
}
