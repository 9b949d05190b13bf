import { Field, Input, Radio, RadioGroup } from '@fluentui/react-components';
import { type ReactElement, useEffect, useState } from 'react';
import type { PartnerMatch } from '../../shared/api.ts';
import type { ApiClient } from '../api/client.ts';
import { useTranslate } from '../locales/language.ts';
import type { ProblemCode } from '../locales/problems.ts';
import { PARTNER_CHOICE, PARTNER_KINDS } from '../locales/steps.ts';
import styles from './case.module.css';
import { MailText } from './mail-text.tsx';
import { Problem, problemOf } from './problem.tsx';

const TYPING_PAUSE_MILLISECONDS = 200;
/** The backend's limit. */
const MAX_QUERY_LENGTH = 100;

export type SearchPartners = ApiClient['searchPartners'];

function useMatches(search: SearchPartners, query: string): PartnerMatch[] | ProblemCode | undefined {
  const [outcome, setOutcome] = useState<PartnerMatch[] | ProblemCode>();
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(async () => {
      const found = await search(query).then(({ partners }) => partners, problemOf);
      if (wanted) setOutcome(found);
    }, TYPING_PAUSE_MILLISECONDS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [search, query]);
  return outcome;
}

interface PartnerSearchProps {
  search: SearchPartners;
  chosen: PartnerMatch | undefined;
  onChoose(partner: PartnerMatch | undefined): void;
}

/** It starts empty: the name that an unknown sender gives must not suggest a partner. */
export function PartnerSearch({ search, chosen, onChoose }: PartnerSearchProps): ReactElement {
  const translate = useTranslate();
  const [query, setQuery] = useState('');
  const outcome = useMatches(search, query);
  const matches = Array.isArray(outcome) ? outcome : [];
  // The chosen partner stays in sight, whatever is searched for next.
  const listed = chosen && !matches.some(({ id }) => id === chosen.id) ? [chosen, ...matches] : matches;
  return (
    <>
      <Field label={translate(PARTNER_CHOICE.search)}>
        <Input
          autoFocus
          type="search"
          placeholder={translate(PARTNER_CHOICE.searchExample)}
          maxLength={MAX_QUERY_LENGTH}
          value={query}
          onChange={(_event, { value }) => setQuery(value)}
        />
      </Field>
      <div className={styles.matches}>
        {typeof outcome === 'string' && <Problem code={outcome} />}
        {outcome?.length === 0 && <p role="status">{translate(PARTNER_CHOICE.noMatch)}</p>}
        <RadioGroup
          aria-label={translate(PARTNER_CHOICE.matches)}
          value={chosen?.id ?? ''}
          onChange={(_event, { value }) => onChoose(listed.find(({ id }) => id === value))}
        >
          {listed.map(({ id, name, kind, city }) => (
            <Radio
              key={id}
              value={id}
              label={
                <>
                  <MailText>{name}</MailText>
                  <small>{[translate(PARTNER_KINDS[kind]), id, city].filter(Boolean).join(' · ')}</small>
                </>
              }
            />
          ))}
        </RadioGroup>
      </div>
    </>
  );
}
