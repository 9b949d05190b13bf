import { createHash, randomUUID } from 'node:crypto';
import type { MalwareVerdict, Original } from '../../shared/original.ts';
import type { HeaderBlock } from './headers.ts';
import { readSender, type SenderOptions } from './read-sender.ts';

export function describeOriginal(
  options: SenderOptions & { bytes: Buffer; headers: HeaderBlock; malware: MalwareVerdict; now: Date },
): Original {
  const { bytes, headers, source, malware, now } = options;
  return {
    id: randomUUID(),
    sha256: createHash('sha256').update(bytes).digest('hex'),
    size: bytes.length,
    receivedAt: now.toISOString(),
    source,
    sender: readSender(headers, options),
    malware,
  };
}
