import { Console } from 'node:console';
import { delayOptimiser } from '../../delay-optimiser.ts';
import { adoptAssets } from '../assets.ts';
import { extractMail } from '../extract-mail.ts';
import { MAX_INPUT_BYTES } from '../limits.ts';
import { createFrameReader, writeFrames } from './frames.ts';
import type { Request } from './parser-process.ts';

delayOptimiser();
// Standard output carries the answers, so what a library prints must not land there.
globalThis.console = new Console(process.stderr);
adoptAssets(JSON.parse(process.argv[2] ?? '{}'));

function send(answer: unknown): void {
  writeFrames(process.stdout, Buffer.from(JSON.stringify(answer)));
}

async function serve({ documentName, faults }: Omit<Request, 'bytes'>, bytes: Buffer): Promise<void> {
  send(await extractMail({ bytes, documentName }, { faults, onProgress: send }));
}

// The first parser starts before its first mail comes, and uses the wait to load what every mail needs.
let queue: Promise<unknown> = import('../message/read-message.ts');
let header: Buffer | undefined;

// A request is two frames: its options, then the mail.
process.stdin.on(
  'data',
  createFrameReader(MAX_INPUT_BYTES, (frame) => {
    const options = header;
    header = options ? undefined : frame;
    if (options) queue = queue.then(() => serve(JSON.parse(options.toString()), frame));
  }),
);
process.stdin.on('end', () => process.exit());
