import { createEmbeddedAnalyser } from '../analysis/embedded-analyser.ts';
import { createExtractor } from '../extraction/extractor.ts';
import type { Playbook } from '../playbooks/define-playbook.ts';
import type { Readers } from './read-mail.ts';

/** Starts zones 2 and 3. Close the extractor when done. */
export async function openReaders({ playbooks }: { playbooks: readonly Playbook[] }): Promise<Readers> {
  const extractor = createExtractor({});
  try {
    const recognitions = playbooks.map(({ recognition }) => recognition);
    return { extractor, analyser: await createEmbeddedAnalyser({ recognitions }) };
  } catch (error) {
    await extractor.close();
    throw error;
  }
}
