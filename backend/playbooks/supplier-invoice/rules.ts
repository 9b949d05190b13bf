import type { Reason } from '../../../shared/reasons.ts';
import { exactKey, recordKeys, spells } from '../../reference/record-key.ts';
import type { FoundFields, RuleContext, Rules } from '../define-playbook.ts';
import { changeOf, reasonsAt } from '../drafting.ts';
import type { supplierInvoiceRecognition } from './recognition.ts';

type Fields = typeof supplierInvoiceRecognition.fields;
type Context = RuleContext<FoundFields<Fields>>;

const ORDER_TOLERANCE_PERCENT = 2;

/** The same digits under another prefix count too, if the amount is the same: a mail may shorten the number. */
function isRecorded({ fields, recordedInvoices }: Context): boolean {
  const number = fields.invoiceNumber?.value;
  if (number === undefined) return false;
  const amount = fields.total && billedAmount(fields.total.value, fields);
  const { numberKey } = recordKeys(number);
  return recordedInvoices.some(
    ({ id, total }) =>
      spells(number, id) || spells(id, number) || (total === amount && recordKeys(id).numberKey === numberKey),
  );
}

/** A credit note lowers what was billed, whichever sign its issuer prints. */
function billedAmount(total: number, { kind }: FoundFields<Fields>): number {
  return kind ? -Math.abs(total) : total;
}

function checkAgainstOrder({ fields, recordedInvoices }: Context): Reason[] {
  const order = fields.orderNumber?.value;
  if (!order || !fields.total) return [];
  const amount = billedAmount(fields.total.value, fields);
  if (order.status === 'cancelled' && amount > 0)
    return [{ code: 'invalid_state', field: 'orderNumber', value: order.id }];
  const billed = recordedInvoices.reduce(
    (sum, { orderId, total }) => (orderId === order.id ? sum + total : sum),
    amount,
  );
  const exceeds = amount > 0 && billed * 100 > order.total * (100 + ORDER_TOLERANCE_PERCENT);
  const otherCurrency = fields.currency !== undefined && fields.currency.value !== order.currency;
  return exceeds || otherCurrency ? [{ code: 'amount_mismatch', field: 'total', value: order.id }] : [];
}

export const supplierInvoiceRules: Rules<Fields> = {
  action: 'record_invoice',
  partnerKind: 'supplier',
  orderKind: 'purchase',
  needsAttachments: true,
  onRepeat: 'duplicate_invoice',

  check(context) {
    const { fields, partner, company, unknownAccounts } = context;
    const reasons = reasonsAt('unknown_bank_account', unknownAccounts);
    const account = fields.iban?.value;
    if (account && ![...partner.ibans, ...company.ibans].includes(account)) {
      reasons.push({ code: 'unknown_bank_account', field: 'iban', value: account });
    }
    if (!isRecorded(context)) return [...reasons, ...checkAgainstOrder(context)];
    return [...reasons, { code: 'duplicate_invoice', field: 'invoiceNumber', value: fields.invoiceNumber?.value }];
  },

  build({ fields, partner }) {
    const currency = fields.currency.value;
    // The company's own account on a direct debit matches none, and so is no payee.
    const payee = partner.ibans.find((iban) => iban === fields.iban?.value);
    return {
      objectId: fields.invoiceNumber.value,
      effect: [exactKey(fields.invoiceNumber.value)],
      amount: { minorUnits: billedAmount(fields.total.value, fields), currency },
      changes: [
        ...changeOf('kind', 'flag', fields.kind),
        ...changeOf('total', 'money', fields.total, { currency }),
        ...(payee ? changeOf('iban', 'iban', fields.iban, { new: payee, check: 'confirmed_account' }) : []),
        ...changeOf('orderNumber', 'order', fields.orderNumber, { check: 'within_order' }),
        ...changeOf('invoiceNumber', 'identifier', fields.invoiceNumber),
        ...changeOf('invoiceDate', 'date', fields.invoiceDate),
        ...changeOf('dueDate', 'date', fields.dueDate),
        ...changeOf('currency', 'currency', fields.currency),
      ],
    };
  },
};
