import type { Language } from '../../../../shared/primitives.ts';
import { ANNOTATION, splitExample } from './parse-example.ts';
import type { Random } from './random.ts';
import { SURROUNDINGS } from './surroundings.ts';

const WORD_OUTSIDE_ANNOTATION = new RegExp(`${ANNOTATION.source}|(\\p{L}{4,})`, 'gu');
/** Below this, the request may stand in the subject alone. */
const SELF_CONTAINED_LENGTH = 60;

function misspell(word: string, random: Random): string {
  const at = 1 + random.below(word.length - 2);
  const [head, letter, next, tail] = [word.slice(0, at), word.charAt(at), word.charAt(at + 1), word.slice(at + 2)];
  return head + random.pick([next, next + letter, letter + letter + next]) + tail;
}

function varySubject(subject: string, options: VaryOptions): string {
  const { random, language, foreignSubjects } = options;
  if (random.chance(0.5)) return subject;
  if (random.chance(0.5)) return random.pick(SURROUNDINGS[language].subjects);
  return `Re: ${random.pick(foreignSubjects).replace(ANNOTATION, '$1')}`;
}

interface VaryOptions {
  language: Language;
  random: Random;
  /** Subjects of any topic: people answer whichever old mail they find. */
  foreignSubjects: readonly string[];
  /** Those of the other case types. */
  denials: readonly string[];
}

/** A core text as a whole mail, with a greeting, small talk, a closing and perhaps typing errors or another subject. */
export function varyExample(example: string, options: VaryOptions): string {
  const { random, language } = options;
  const { greetings, openings, asides, closings } = SURROUNDINGS[language];
  const { subject, body } = splitExample(example);
  const sometimes = (probability: number, texts: readonly string[]): string[] =>
    random.chance(probability) ? [random.pick(texts)] : [];
  const errorRate = random.chance(0.3) ? 0.15 : 0;
  const core = body.replace(WORD_OUTSIDE_ANNOTATION, (whole, _value, _field, word?: string) =>
    word && random.chance(errorRate) ? misspell(word, random) : whole,
  );
  return [
    body.length < SELF_CONTAINED_LENGTH ? subject : varySubject(subject, options),
    ...sometimes(0.8, greetings),
    ...sometimes(0.35, openings),
    ...sometimes(0.1, options.denials),
    core,
    ...sometimes(0.25, options.denials),
    ...sometimes(0.45, asides),
    ...sometimes(0.2, asides),
    ...sometimes(0.8, closings),
  ].join('\n');
}
