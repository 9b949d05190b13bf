import { z } from 'zod';
import { SchleuseError } from '../../shared/errors.ts';
import { ProtectedUrl } from './protected-url.ts';

/** The `model` section of the configuration. */
export const ModelSettings = z
  .strictObject({
    provider: z.enum(['openai-compatible', 'azure', 'anthropic']).default('openai-compatible'),
    url: ProtectedUrl,
    /** For Azure, the deployment. */
    name: z.string().min(1).max(120),
    /** The environment variable that holds the key. */
    keyVariable: z
      .string()
      .regex(/^[A-Z_][A-Z\d_]*$/, 'Name an environment variable in capitals, and keep the key itself out of this file')
      .optional(),
    ask: z.enum(['when_unsure', 'always']).default('when_unsure'),
    replyDraft: z.boolean().default(false),
    /** A server that never answers must not hold up the person who clicked. */
    timeoutSeconds: z.number().positive().max(3600).default(30),
    /** A flood of mail must not use up a quota that other applications share. */
    callsPerMinute: z.int().positive().max(100_000).default(60),
    /** Prompt and answer together. A padded mail must not cost what a hundred others do. */
    tokensPerMail: z.int().positive().max(200_000).default(8000),
    /** A model that was talked into rambling stops here. */
    tokensPerAnswer: z.int().positive().max(32_000).default(1000),
    /** For each tenant. A hijacked partner's mailbox must not run up the bill. */
    tokensPerDay: z.int().positive().default(1_000_000),
  })
  .refine(({ provider, keyVariable }) => provider === 'openai-compatible' || keyVariable !== undefined, {
    path: ['keyVariable'],
    error: 'This provider needs a key',
  })
  .refine(({ tokensPerAnswer, tokensPerMail }) => tokensPerAnswer < tokensPerMail, {
    path: ['tokensPerMail'],
    error: 'This must be more than tokensPerAnswer',
  })
  .refine(({ tokensPerMail, tokensPerDay }) => tokensPerMail <= tokensPerDay, {
    path: ['tokensPerDay'],
    error: 'This must be at least tokensPerMail',
  });
export type ModelSettings = z.output<typeof ModelSettings>;

export function readModelKey({ keyVariable }: ModelSettings): string | undefined {
  if (keyVariable === undefined) return undefined;
  const key = process.env[keyVariable]?.trim();
  if (key) return key;
  throw new SchleuseError('invalid_configuration', `Put the model's key into the environment variable ${keyVariable}.`);
}
