import type { Extraction } from '../../../shared/extraction.ts';
import { MAX_REQUESTS, type ModelFailure, type ModelUse, type Proposal } from '../../../shared/proposal.ts';
import { logFailure } from '../../operations/log.ts';
import type { ModelSettings } from '../../operations/model-settings.ts';
import type { Recognition } from '../../playbooks/recognition.ts';
import { connectModel } from './call-model.ts';
import { combineReadings, openFields } from './combine-readings.ts';
import { type Account, createDailyCap } from './daily-cap.ts';
import { chooseExcerpts } from './excerpts.ts';
import { locateRequests } from './locate-requests.ts';
import { type Answer, buildPrompt, estimateTokens, PROMPT_VERSION, type Prompt } from './prompt.ts';
import { createRateLimit } from './rate-limit.ts';

export interface Question extends Pick<Extraction, 'segments' | 'eInvoices'> {
  embedded: Proposal;
}

export interface ModelAnalyser {
  isNeeded(question: Question): boolean;
  /** Makes at most one call. Where that fails, it gives the embedded result and says why. */
  ask(question: Question, account: Account): Promise<Proposal>;
}

interface ModelOptions {
  settings: ModelSettings;
  apiKey: string | undefined;
}

type Result = { use: ModelUse; answer?: Answer };

const notCalled = (failure: ModelFailure): Result => ({
  use: { failure, inputTokens: 0, outputTokens: 0, milliseconds: 0 },
});

async function connectWithinLimits(
  options: ModelOptions,
): Promise<(prompt: Prompt, account: Account) => Promise<Result>> {
  const { tokensPerMail, tokensPerAnswer, tokensPerDay, callsPerMinute, timeoutSeconds } = options.settings;
  const call = await connectModel(options);
  const reserve = createDailyCap(tokensPerDay);
  const takeTurn = createRateLimit({ callsPerMinute, maxWaitMs: timeoutSeconds * 1000 });
  return async (prompt, account) => {
    const estimate = estimateTokens(prompt);
    // Half a mail could read as the opposite of the whole, so a long one is not sent at all.
    if (estimate + tokensPerAnswer > tokensPerMail) return notCalled('too_long');
    const settle = await reserve(account, estimate + tokensPerAnswer);
    if (!settle) return notCalled('daily_cap');
    if (!(await takeTurn())) {
      settle(0);
      return notCalled('rate_limit');
    }
    const start = performance.now();
    // What a server does not report counts at its most.
    const { inputTokens = estimate, outputTokens = tokensPerAnswer, ...reply } = await call(prompt);
    settle(inputTokens + outputTokens);
    const use = { inputTokens, outputTokens, milliseconds: Math.round(performance.now() - start) };
    if ('failure' in reply) {
      logFailure('model_failed', reply.error, { failure: reply.failure });
      return { use: { ...use, failure: reply.failure } };
    }
    const { answer } = reply;
    return answer.requests.length > MAX_REQUESTS ? { use: { ...use, failure: 'invalid_answer' } } : { use, answer };
  };
}

export async function createModelAnalyser(
  options: ModelOptions & { recognitions: readonly Recognition[] },
): Promise<ModelAnalyser> {
  const { settings, recognitions } = options;
  const call = await connectWithinLimits(options);
  const isAlways = settings.ask === 'always';

  /** Where only a field is open, the other case types are no part of the task. */
  function recognitionsFor({ requests }: Proposal): readonly Recognition[] {
    if (isAlways || requests.length === 0) return recognitions;
    return recognitions.filter(({ caseType }) => requests.some((request) => request.caseType === caseType));
  }

  return {
    isNeeded: ({ eInvoices, embedded }) =>
      eInvoices.length === 0 &&
      (isAlways || embedded.unsure || embedded.requests.some((each) => openFields(each, recognitions).length > 0)),

    async ask({ segments, embedded }, account) {
      const excerpts = chooseExcerpts(segments);
      if (excerpts.length === 0) return embedded;
      const prompt = buildPrompt({
        recognitions: recognitionsFor(embedded),
        excerpts,
        replyDraft: settings.replyDraft,
      });
      const { use, answer } = await call(prompt, account);
      if (!answer) return { ...embedded, model: use };
      const model = locateRequests({ answer, recognitions, excerpts });
      return {
        analyser: `${embedded.analyser} + ${settings.provider} ${settings.name}, prompt ${PROMPT_VERSION}`,
        ...combineReadings({ embedded, model, recognitions, segments }),
        model: use,
      };
    },
  };
}
