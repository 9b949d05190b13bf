import { addressChange } from './address-change/playbook.ts';
import { bankChange } from './bank-change/playbook.ts';
import { cancellation } from './cancellation/playbook.ts';
import { complaint } from './complaint/playbook.ts';
import type { Playbook } from './define-playbook.ts';
import { documentRequest } from './document-request/playbook.ts';
import { newOrder } from './new-order/playbook.ts';
import { orderStatus } from './order-status/playbook.ts';
import { supplierInvoice } from './supplier-invoice/playbook.ts';

export const BUILT_IN_PLAYBOOKS: readonly Playbook[] = [
  supplierInvoice,
  bankChange,
  addressChange,
  orderStatus,
  cancellation,
  documentRequest,
  newOrder,
  complaint,
];
