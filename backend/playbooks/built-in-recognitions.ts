import { addressChangeRecognition } from './address-change/recognition.ts';
import { bankChangeRecognition } from './bank-change/recognition.ts';
import { cancellationRecognition } from './cancellation/recognition.ts';
import { complaintRecognition } from './complaint/recognition.ts';
import { documentRequestRecognition } from './document-request/recognition.ts';
import { newOrderRecognition } from './new-order/recognition.ts';
import { orderStatusRecognition } from './order-status/recognition.ts';
import type { Recognition } from './recognition.ts';
import { supplierInvoiceRecognition } from './supplier-invoice/recognition.ts';

/** The case types for which the build trains the embedded analyser. */
export const BUILT_IN_RECOGNITIONS: readonly Recognition[] = [
  supplierInvoiceRecognition,
  bankChangeRecognition,
  addressChangeRecognition,
  orderStatusRecognition,
  cancellationRecognition,
  documentRequestRecognition,
  newOrderRecognition,
  complaintRecognition,
];
