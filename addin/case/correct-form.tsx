import { Checkbox, Field, Input, Textarea } from '@fluentui/react-components';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { CaseTypeInfo, FieldKind } from '../../shared/case-type.ts';
import type { Decision, FieldValue } from '../../shared/decision.ts';
import type { Language } from '../../shared/primitives.ts';
import { formatValue } from '../locales/format.ts';
import { useLanguage, useTranslate } from '../locales/language.ts';
import { PANE } from '../locales/pane.ts';
import { ENTRY_ADVICE, INVALID_ENTRY } from '../locales/steps.ts';
import { DecisionForm, type FormControls } from './decision-form.tsx';

/** A value as a person would type it. A date stays `YYYY-MM-DD`, which the browser's date field shows its own way. */
function toTyped(kind: FieldKind, found: FieldValue | undefined, language: Language): string {
  if (!found) return '';
  const { value } = found;
  if (Array.isArray(value)) return value.map(({ sku, quantity }) => `${quantity} x ${sku}`).join('\n');
  return kind === 'date' ? String(value) : formatValue({ kind, value }, language);
}

interface EntryProps {
  field: CaseTypeInfo['fields'][number];
  label: string;
  value: string;
  autoFocus: boolean;
  isFaulty: boolean;
  onEnter(value: string): void;
}

function Entry({
  field: { name, kind, required },
  label,
  value,
  autoFocus,
  isFaulty,
  onEnter,
}: EntryProps): ReactElement {
  const translate = useTranslate();
  const input = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  useEffect(() => {
    if (isFaulty) input.current?.focus();
  }, [isFaulty]);
  if (kind === 'flag') {
    return (
      <Checkbox label={label} checked={value !== ''} onChange={(_event, { checked }) => onEnter(checked ? name : '')} />
    );
  }
  const fault = [INVALID_ENTRY, ENTRY_ADVICE[kind] ?? []].flat().map((sentence) => translate(sentence));
  const control = {
    ref: input,
    value,
    autoFocus,
    // Not the browser's `required`: one missing value may be filled in while another is still unknown.
    'aria-required': required,
    onChange: (_event: unknown, data: { value: string }) => onEnter(data.value),
  };
  return (
    <Field
      label={label}
      hint={kind === 'lines' ? translate(PANE.linesHint) : undefined}
      validationMessage={isFaulty ? fault.join(' ') : undefined}
    >
      {kind === 'lines' ? (
        <Textarea rows={5} {...control} />
      ) : (
        <Input type={kind === 'date' ? 'date' : 'text'} {...control} />
      )}
    </Field>
  );
}

interface CorrectFormProps extends FormControls {
  decision: Decision;
  caseType: CaseTypeInfo;
  faultyField: string | undefined;
  onCorrect(values: Record<string, string>): void;
}

export function CorrectForm({
  decision,
  caseType,
  faultyField,
  onCorrect,
  ...controls
}: CorrectFormProps): ReactElement {
  const language = useLanguage();
  const { fields, texts } = caseType;
  const present = Object.fromEntries(
    fields.map(({ name, kind }) => [name, toTyped(kind, decision.fields[name], language)]),
  );
  const [entered, setEntered] = useState<Record<string, string>>({});
  // A value that is sent loses its passage and counts as this person's, so only real changes go.
  const changed = Object.entries(entered).filter(([name, value]) => value.trim() !== present[name]);
  const first = decision.reasons.find(({ field = '' }) => field in present)?.field ?? fields[0]?.name;
  return (
    <DecisionForm
      {...controls}
      submitLabel={PANE.saveCorrection}
      note={PANE.correctNote}
      complete={changed.length > 0}
      onSubmit={() => onCorrect(Object.fromEntries(changed))}
    >
      {fields.map((field) => (
        <Entry
          key={field.name}
          field={field}
          label={texts.labels[field.name]?.[language] ?? field.name}
          value={entered[field.name] ?? present[field.name] ?? ''}
          autoFocus={field.name === first}
          isFaulty={field.name === faultyField}
          onEnter={(value) => setEntered({ ...entered, [field.name]: value })}
        />
      ))}
    </DecisionForm>
  );
}
