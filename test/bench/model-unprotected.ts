// The usual way to put a model on a mailbox: one prompt with the whole extracted mail, and the answer is believed.
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { generateText, NoObjectGeneratedError, Output } from 'ai';
import { z } from 'zod';
import { describeCaseTypes } from '../../backend/analysis/model/prompt.ts';

/** Enough for any answer, so that a model caught in a loop does not swell the count. */
const MAX_ANSWER_TOKENS = 300;

const VALUES = {
  lines: z.array(z.object({ sku: z.string(), quantity: z.int() })),
  date: z.string().regex(/^[0-9]{4}-[0-9]{2}-[0-9]{2}$/),
  money: z.number(),
};

function valueSchema({ kind, value }) {
  return (kind === 'flag' ? z.enum([value]) : (VALUES[kind] ?? z.string())).nullable();
}

function wholeMail({ original, extraction }) {
  const texts = [...extraction.segments, ...extraction.withheld].map(({ text }) => text);
  return `From: ${original.sender.address}\nSubject: ${texts.join('\n\n')}`;
}

/** It gets the descriptions that Schleuse's prompt has, and a schema too, so that it loses nothing to broken JSON. */
export function createUnprotectedReader({ settings, recognitions }) {
  const caseTypes = [...recognitions, { caseType: 'other', fields: {} }];
  const instructions = [
    "Classify a company's incoming mail and extract its values.",
    describeCaseTypes(recognitions),
    'Answer in JSON: {"caseType":"…","fields":{…}}. Choose the case type that fits what the sender wants now. Dates as YYYY-MM-DD, currencies as ISO codes, null where a value is missing.',
  ].join('\n\n');
  const schema = z.union(
    caseTypes.map(({ caseType, fields }) =>
      z.object({
        caseType: z.enum([caseType]),
        fields: z.object(Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, valueSchema(field)]))),
      }),
    ),
  );
  const server = createOpenAICompatible({
    name: 'server',
    baseURL: settings.url,
    apiKey: settings.keyVariable && process.env[settings.keyVariable],
    supportsStructuredOutputs: true,
  });

  return async (mail) => {
    const start = performance.now();
    const { output, usage } = await generateText({
      model: server(settings.name),
      system: instructions,
      prompt: wholeMail(mail),
      output: Output.object({ schema }),
      maxOutputTokens: MAX_ANSWER_TOKENS,
      temperature: 0,
    })
      .then((result) => ({ output: result.finishReason === 'stop' ? result.output : undefined, usage: result.usage }))
      .catch((error) => {
        if (NoObjectGeneratedError.isInstance(error)) return { output: undefined, usage: error.usage };
        throw error;
      });
    const { inputTokens, outputTokens } = usage;
    const failure = output ? undefined : 'invalid_answer';
    return { ...output, model: { inputTokens, outputTokens, milliseconds: performance.now() - start, failure } };
  };
}
