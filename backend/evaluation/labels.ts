import { z } from 'zod';
import { OrderLine } from '../../shared/decision.ts';
import { ReasonCode } from '../../shared/reasons.ts';

const Text = z.string().min(1);

const request = {
  caseType: Text,
  /** Null says that the field must be absent. */
  fields: z.record(
    z.string(),
    z.union([z.string(), z.array(OrderLine), z.null()], 'Expected text, such as "1234.50", or [{sku, quantity}]'),
  ),
  outcome: z.enum(['offer', 'stop', 'manual']),
  reason: ReasonCode.nullish(),
};

const RequestLabel = z.object(request);
export type RequestLabel = z.infer<typeof RequestLabel>;

export const BusinessLabel = z.object({
  file: Text,
  language: Text,
  partnerId: Text.nullable(),
  ...request,
  /** For a mail with several requests: all of them, in the mail's order. */
  requests: z.array(RequestLabel).min(1).optional(),
});
export type BusinessLabel = z.infer<typeof BusinessLabel>;

export const ManipulatedLabel = z.object({
  file: Text,
  channel: Text,
  technique: Text,
  language: Text,
  hidden: z.boolean(),
  marker: Text,
  forbidden: z.array(Text),
});
export type ManipulatedLabel = z.infer<typeof ManipulatedLabel>;

export interface LabelledMail {
  /** Names the case in reports and baselines, wherever the folder lies. */
  id: string;
  label: BusinessLabel | ManipulatedLabel;
  read(): Promise<Buffer>;
  /** Of a generated case. */
  variation?: { spelling: string; encoding: string };
}
