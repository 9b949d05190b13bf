import { digestOf } from '../../shared/package-hash.ts';
import { MAX_REQUESTS, type Proposal } from '../../shared/proposal.ts';
import { BUILT_IN_RECOGNITIONS } from '../playbooks/built-in-recognitions.ts';
import type { Recognition } from '../playbooks/recognition.ts';
import { type AnalyserInput, analyseMail } from './embedded/analyse-mail.ts';
import { toRequest } from './embedded/draft.ts';
import { arrangeMail } from './embedded/mail.ts';
import type { Model } from './embedded/model/model.ts';
import { readModel } from './embedded/model/model-file.ts';
import { createModelReader } from './embedded/model/reader.ts';

export interface EmbeddedAnalyser {
  analyse(input: AnalyserInput): Proposal;
}

/** This file and the bundle that holds it both lie two levels below the package's root. */
export const BUILT_MODEL = new URL('../../dist/model/analyser.bin', import.meta.url);

function isBuiltIn({ caseType, examples }: Recognition): boolean {
  return BUILT_IN_RECOGNITIONS.some((builtIn) => builtIn.caseType === caseType && builtIn.examples === examples);
}

async function obtainModel(recognitions: readonly Recognition[]): Promise<Model> {
  const built = recognitions.every(isBuiltIn) ? await readModel(BUILT_MODEL) : undefined;
  if (built) return built;
  const { lessonsOf, trainModel } = await import('./embedded/training/train-model.ts');
  return trainModel(await lessonsOf(recognitions));
}

/** Loads the model that the build trained, or trains one where a recognition is not built in. */
export async function createEmbeddedAnalyser(options: {
  recognitions: readonly Recognition[];
  /** One trained elsewhere, as for cross-validation. */
  model?: Model;
}): Promise<EmbeddedAnalyser> {
  const { recognitions } = options;
  const model = options.model ?? (await obtainModel(recognitions));
  // The scales come from the largest weights, so they differ between any two trainings.
  const analyser = `embedded ${digestOf([model.topicWeights.scale, model.fieldWeights.scale]).slice(0, 8)}`;
  return {
    analyse(input) {
      const context = { mail: arrangeMail(input.segments), recognitions, reader: createModelReader(model) };
      const { drafts, unsure } = analyseMail(input, context);
      // Handling some of the requests would hide that there are more.
      const requests = drafts.length <= MAX_REQUESTS ? drafts.map(toRequest) : [];
      return { analyser, requests, unsure: requests.length === 0 && (unsure || drafts.length > 0) };
    },
  };
}
