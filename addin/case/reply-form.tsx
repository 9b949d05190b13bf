import { Field, Link, Textarea } from '@fluentui/react-components';
import { type ReactElement, useState } from 'react';
import { useTranslate } from '../locales/language.ts';
import { PANE } from '../locales/pane.ts';
import { REPLY } from '../locales/steps.ts';
import { ACTIONS } from '../locales/terms.ts';
import { DecisionForm, type FormControls } from './decision-form.tsx';
import { Disclosure } from './disclosure.tsx';
import { Quote } from './quote.tsx';

/** The backend's limit. */
const MAX_REPLY_LENGTH = 4000;

interface ReplyFormProps extends FormControls {
  present: string;
  draft: string | null;
  /** An empty text restores the template. */
  onSave(text: string): void;
}

export function ReplyForm({ present, draft, onSave, ...controls }: ReplyFormProps): ReactElement {
  const translate = useTranslate();
  const [text, setText] = useState(present);
  return (
    <DecisionForm
      {...controls}
      submitLabel={PANE.saveCorrection}
      note={REPLY.hint}
      complete={text.trim() !== '' && text !== present}
      onSubmit={() => onSave(text)}
    >
      <Field label={translate(REPLY.text)}>
        <Textarea
          autoFocus
          rows={10}
          maxLength={MAX_REPLY_LENGTH}
          value={text}
          onChange={(_event, { value }) => setText(value)}
        />
      </Field>
      <Link as="button" type="button" onClick={() => onSave('')}>
        {translate(ACTIONS.restore_reply)}
      </Link>
      {draft && (
        <Disclosure title={translate(REPLY.draft)}>
          <p>{translate(REPLY.draftNote)}</p>
          <Quote>{draft}</Quote>
          <Link as="button" type="button" onClick={() => setText(draft)}>
            {translate(REPLY.useDraft)}
          </Link>
        </Disclosure>
      )}
    </DecisionForm>
  );
}
