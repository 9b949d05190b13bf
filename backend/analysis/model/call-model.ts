import {
  APICallError,
  generateText,
  type LanguageModel,
  type LanguageModelUsage,
  NoObjectGeneratedError,
  Output,
} from 'ai';
import type { ModelFailure } from '../../../shared/proposal.ts';
import type { ModelSettings } from '../../operations/model-settings.ts';
import type { Answer, Prompt } from './prompt.ts';

/** A server that ignores the token limit must not fill the memory. */
const MAX_RESPONSE_BYTES = 1024 * 1024;

// The SDK would print its notes to standard output, among the results.
globalThis.AI_SDK_LOG_WARNINGS = false;

export type Reply = ({ answer: Answer } | { failure: ModelFailure; error?: unknown }) & {
  /** Missing where the server did not say. */
  inputTokens?: number | undefined;
  outputTokens?: number | undefined;
};

type CallOptions = Pick<Parameters<typeof generateText>[0], 'maxOutputTokens' | 'temperature' | 'providerOptions'> & {
  model: Exclude<LanguageModel, string>;
};

/** A redirect would take the key and the mail to an address that nobody configured. */
const guardedFetch: typeof fetch = async (input, request) => {
  const response = await fetch(input, { ...request, redirect: 'error' });
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MAX_RESPONSE_BYTES) throw new RangeError('The response is too large.');
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(limit), response);
};

/** Hosted reasoning models refuse a temperature, and on Azure the older name of the token limit. */
async function openProvider(settings: ModelSettings, apiKey: string | undefined): Promise<CallOptions> {
  const { provider, url, name, tokensPerAnswer } = settings;
  const connection = { baseURL: url, fetch: guardedFetch, ...(apiKey !== undefined && { apiKey }) };
  if (provider === 'azure') {
    const { createAzure } = await import('@ai-sdk/azure');
    const providerOptions = { openai: { maxCompletionTokens: tokensPerAnswer } };
    return { model: createAzure(connection).chat(name), providerOptions };
  }
  if (provider === 'anthropic') {
    const { createAnthropic } = await import('@ai-sdk/anthropic');
    // Its other mode passes the schema as a tool.
    const providerOptions = { anthropic: { structuredOutputMode: 'outputFormat' } };
    return { model: createAnthropic(connection)(name), maxOutputTokens: tokensPerAnswer, providerOptions };
  }
  const { createOpenAICompatible } = await import('@ai-sdk/openai-compatible');
  const server = createOpenAICompatible({ ...connection, name: 'server', supportsStructuredOutputs: true });
  return { model: server(name), maxOutputTokens: tokensPerAnswer, temperature: 0 };
}

function tokensOf(usage: LanguageModelUsage | undefined): Pick<Reply, 'inputTokens' | 'outputTokens'> {
  const count = (tokens = 0): number | undefined => (Number.isSafeInteger(tokens) && tokens > 0 ? tokens : undefined);
  return { inputTokens: count(usage?.inputTokens), outputTokens: count(usage?.outputTokens) };
}

function describeFailure(error: unknown): Reply {
  if (NoObjectGeneratedError.isInstance(error)) return { failure: 'invalid_answer', error, ...tokensOf(error.usage) };
  const status = APICallError.isInstance(error) ? error.statusCode : undefined;
  if (status === 200) return { failure: 'invalid_answer', error };
  const refusal = status === 429 ? 'rate_limit' : 'refused';
  return { failure: status === undefined ? 'unreachable' : refusal, error, inputTokens: 0, outputTokens: 0 };
}

/** Each prompt makes one request, without tools and without a retry. */
export async function connectModel(options: {
  settings: ModelSettings;
  apiKey: string | undefined;
}): Promise<(prompt: Prompt) => Promise<Reply>> {
  const provider = await openProvider(options.settings, options.apiKey);
  return async ({ instructions, mail, schema }) => {
    const abortSignal = AbortSignal.timeout(Math.ceil(options.settings.timeoutSeconds * 1000));
    try {
      const result = await generateText({
        ...provider,
        system: instructions,
        prompt: mail,
        output: Output.object({ schema }),
        maxRetries: 0,
        abortSignal,
      });
      const isComplete = result.finishReason === 'stop' && result.toolCalls.length === 0;
      return { ...(isComplete ? { answer: result.output } : { failure: 'invalid_answer' }), ...tokensOf(result.usage) };
    } catch (error) {
      return abortSignal.aborted ? { failure: 'timeout' } : describeFailure(error);
    }
  };
}
