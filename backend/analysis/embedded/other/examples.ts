import type { Examples } from '../../../playbooks/recognition.ts';
import { CHANGE_EXAMPLES } from './change-examples.ts';
import { CONFIRMATION_EXAMPLES } from './confirmation-examples.ts';
import { COVER_EXAMPLES } from './cover-examples.ts';
import { ENQUIRY_EXAMPLES } from './enquiry-examples.ts';
import { NOTICE_EXAMPLES } from './notice-examples.ts';
import { PAYMENT_EXAMPLES } from './payment-examples.ts';
import { REMINDER_EXAMPLES } from './reminder-examples.ts';
import { THANKS_EXAMPLES } from './thanks-examples.ts';

/** Mail that asks for nothing, by kind: a linear model learns several narrow topics better than one wide one. */
export const OTHER_EXAMPLES: Record<string, Examples> = {
  'other.change': CHANGE_EXAMPLES,
  'other.confirmation': CONFIRMATION_EXAMPLES,
  'other.cover': COVER_EXAMPLES,
  'other.enquiry': ENQUIRY_EXAMPLES,
  'other.notice': NOTICE_EXAMPLES,
  'other.payment': PAYMENT_EXAMPLES,
  'other.reminder': REMINDER_EXAMPLES,
  'other.thanks': THANKS_EXAMPLES,
};
