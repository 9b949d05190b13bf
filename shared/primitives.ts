import { z } from 'zod';

export const Digest = z.string().regex(/^[0-9a-f]{64}$/);
export const Instant = z.iso.datetime();

export const Language = z.enum(['de', 'en']);
export type Language = z.infer<typeof Language>;

export const Localized = z.strictObject({ de: z.string(), en: z.string() });
export type Localized = z.infer<typeof Localized>;

/** A stretch of one released segment, in UTF-16 offsets with the end excluded. */
export const Passage = z.strictObject({
  segmentId: z.string().max(32),
  start: z.int().nonnegative(),
  end: z.int().positive(),
});
export type Passage = z.infer<typeof Passage>;
