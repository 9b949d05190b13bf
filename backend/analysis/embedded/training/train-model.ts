import { Language } from '../../../../shared/primitives.ts';
import type { Examples, Recognition } from '../../../playbooks/recognition.ts';
import { type Candidate, findCandidates, valueKey } from '../fields/candidates.ts';
import { type FieldKey, fieldFeatures } from '../model/field-features.ts';
import type { Model } from '../model/model.ts';
import { topicFeatures } from '../model/topic-features.ts';
import { OTHER_EXAMPLES } from '../other/examples.ts';
import { letterSentences, subjectSentences } from '../text/message.ts';
import type { Sentence } from '../text/sentences.ts';
import { type FieldSample, fitFields, fitTopics, type TopicSample } from './fit.ts';
import { ANNOTATION, type Annotation, parseExample, splitExample } from './parse-example.ts';
import { createRandom, type Random } from './random.ts';
import { varyExample } from './vary-example.ts';

export interface Lesson {
  topic: string;
  fields: Recognition['fields'];
  examples: Examples;
}

const SEED = 1;
const MAILS_FOR_EACH_CORE = 5;
/** A case type with a few dozen examples is varied more often, or the others would outvote it. */
const MIN_MAILS_FOR_EACH_TOPIC = 450;

function fieldKeys({ topic: caseType, fields }: Lesson): FieldKey[] {
  return Object.entries(fields).flatMap(([name, { kind }]): FieldKey[] =>
    kind === 'lines'
      ? [
          { caseType, name: 'sku', kind: 'sku' },
          { caseType, name: 'quantity', kind: 'quantity' },
        ]
      : [{ caseType, name, kind }],
  );
}

function fieldSamples(sentences: Sentence[], annotations: Annotation[], field: FieldKey): FieldSample[] {
  const marks = annotations.filter((annotation) => annotation.field === field.name);
  const isMarked = ({ token }: Candidate): boolean =>
    marks.some(({ segmentId, start, end }) => segmentId === token.segment.id && start < token.end && end > token.start);
  const candidates = findCandidates(sentences, field.kind);
  const markedValues = new Set(candidates.filter(isMarked).map(({ token }) => valueKey(token)));
  // An unmarked second mention of the value, or a number in a borrowed subject, is neither right nor wrong.
  const isTelling = (candidate: Candidate): boolean =>
    isMarked(candidate) ||
    (sentences[candidate.sentenceIndex]?.place !== 'reply_subject' && !markedValues.has(valueKey(candidate.token)));
  return candidates
    .filter(isTelling)
    .map((candidate) => ({ buckets: fieldFeatures(candidate, field), isValue: isMarked(candidate) }));
}

function mailsOf({ topic, examples }: Lesson, lessons: readonly Lesson[], random: Random): string[] {
  const coreCount = Language.options.flatMap((language) => examples[language] ?? []).length;
  if (coreCount === 0) throw new Error(`The case type ${topic} has no examples to learn from.`);
  const variants = Math.max(MAILS_FOR_EACH_CORE, Math.ceil(MIN_MAILS_FOR_EACH_TOPIC / coreCount)) - 1;
  const others = lessons.filter((lesson) => lesson.topic !== topic);
  return Language.options.flatMap((language) => {
    const foreignSubjects = lessons
      .flatMap((lesson) => lesson.examples[language] ?? [])
      .map((core) => splitExample(core).subject);
    const denials = others.flatMap((lesson) => lesson.examples.denials?.[language] ?? []);
    return (examples[language] ?? []).flatMap((core) => [
      core,
      ...Array.from({ length: variants }, () => varyExample(core, { language, random, foreignSubjects, denials })),
    ]);
  });
}

/** Denials ask for nothing, even two at a time and under the subject of the request that they deny. */
function denialLesson(lessons: readonly Lesson[]): Lesson {
  const random = createRandom(SEED);
  const textsIn = (language: Language): string[] =>
    lessons.flatMap(({ examples }) => {
      const denials = examples.denials?.[language] ?? [];
      const subjects = (examples[language] ?? []).map((core) => splitExample(core).subject.replace(ANNOTATION, '$1'));
      return denials.flatMap((denial) => [
        `\n${denial}`,
        `Re: ${random.pick(subjects)}\n${denial} ${random.pick(denials)}`,
      ]);
    });
  return { topic: 'other.denial', fields: {}, examples: { de: textsIn('de'), en: textsIn('en') } };
}

export async function lessonsOf(recognitions: readonly Recognition[]): Promise<Lesson[]> {
  const acting = await Promise.all(
    recognitions.map(async ({ caseType, fields, examples }) => ({
      topic: caseType,
      fields,
      examples: await examples(),
    })),
  );
  const denials = acting.some(({ examples }) => examples.denials) ? [denialLesson(acting)] : [];
  return [
    ...acting,
    ...denials,
    ...Object.entries(OTHER_EXAMPLES).map(([topic, examples]) => ({ topic, fields: {}, examples })),
  ];
}

/** The same lessons give the same model. */
export function trainModel(lessons: readonly Lesson[]): Model {
  const random = createRandom(SEED);
  const topics: TopicSample[] = [];
  const fields: FieldSample[] = [];
  lessons.forEach((lesson, topic) => {
    const keys = fieldKeys(lesson);
    for (const mail of mailsOf(lesson, lessons, random)) {
      const { subject, body, annotations } = parseExample(mail);
      const stray = annotations.find(({ field }) => !keys.some(({ name }) => name === field));
      if (stray) throw new Error(`An example of ${lesson.topic} marks "${stray.field}", which is none of its fields.`);
      const sentences = [...subjectSentences(subject), ...letterSentences(body)];
      topics.push({ topic, sentences: sentences.map(topicFeatures) });
      for (const key of keys) fields.push(...fieldSamples(sentences, annotations, key));
    }
  });
  return {
    topics: lessons.map(({ topic }) => topic),
    topicWeights: fitTopics(topics, lessons.length, random),
    fieldWeights: fitFields(fields, random),
  };
}
