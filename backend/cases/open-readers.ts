import { createEmbeddedAnalyser } from '../analysis/embedded-analyser.ts';
import type { ModelAnalyser } from '../analysis/model/model-analyser.ts';
import { createExtractor } from '../extraction/extractor.ts';
import { type ModelSettings, readModelKey } from '../operations/model-settings.ts';
import type { Playbook } from '../playbooks/define-playbook.ts';
import type { Recognition } from '../playbooks/recognition.ts';
import type { Readers } from './read-mail.ts';

async function openModel(settings: ModelSettings, recognitions: readonly Recognition[]): Promise<ModelAnalyser> {
  const apiKey = readModelKey(settings);
  const { createModelAnalyser } = await import('../analysis/model/model-analyser.ts');
  return createModelAnalyser({ settings, apiKey, recognitions });
}

/** Starts zones 2 and 3. Close the extractor when done. */
export async function openReaders(options: {
  playbooks: readonly Playbook[];
  model?: ModelSettings | undefined;
}): Promise<Readers> {
  const extractor = createExtractor({});
  try {
    const recognitions = options.playbooks.map(({ recognition }) => recognition);
    const model = options.model && (await openModel(options.model, recognitions));
    return { extractor, analyser: await createEmbeddedAnalyser({ recognitions }), model };
  } catch (error) {
    await extractor.close();
    throw error;
  }
}
