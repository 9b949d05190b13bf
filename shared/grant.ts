import { z } from 'zod';
import { Digest, Instant } from './primitives.ts';

/** What zone 4 signs at dispatch: leave to execute one revision of one request, for a few seconds. */
export const GrantClaims = z.strictObject({
  tenant: z.string(),
  requestId: z.uuid(),
  revision: z.int().positive(),
  hash: Digest,
  /** The confirmed addresses of the package's partner, for the output gate. */
  confirmedRecipients: z.array(z.string()),
});
export type GrantClaims = z.infer<typeof GrantClaims>;

export const GRANT_FORMAT = { alg: 'ES256', typ: 'schleuse-grant+jwt' };

/** A JWT with these under `claims`. */
export type Grant = string;

/** What the target confirmed. */
export const Receipt = z.strictObject({
  targetSystem: z.string(),
  /** The target's own name for the effect, such as a draft's number. */
  reference: z.string(),
  effectKey: Digest,
  hash: Digest,
  confirmedAt: Instant,
});
export type Receipt = z.infer<typeof Receipt>;
