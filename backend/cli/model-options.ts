import { SchleuseError } from '../../shared/errors.ts';
import { ModelSettings } from '../operations/model-settings.ts';

export interface ModelOptions {
  modelUrl?: string;
  model?: string;
  modelAlways?: boolean;
}

const KEY_VARIABLE = 'SCHLEUSE_MODEL_KEY';
/** Nobody waits in a pane, and a model on a CPU takes its time. */
const TIMEOUT_SECONDS = 300;

export function modelSettingsOf({ modelUrl, model, modelAlways }: ModelOptions): ModelSettings | undefined {
  if (modelUrl === undefined && model === undefined && !modelAlways) return undefined;
  if (!modelUrl || !model) throw new SchleuseError('invalid_request', 'Give both --model-url and --model.');
  const { data, error } = ModelSettings.safeParse({
    url: modelUrl,
    name: model,
    keyVariable: process.env[KEY_VARIABLE] ? KEY_VARIABLE : undefined,
    ask: modelAlways ? 'always' : undefined,
    timeoutSeconds: TIMEOUT_SECONDS,
  });
  if (data) return data;
  const [issue] = error.issues;
  throw new SchleuseError('invalid_request', `--model${issue?.path[0] === 'url' ? '-url' : ''}: ${issue?.message}.`);
}
