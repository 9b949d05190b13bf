import { findIbans } from '../../values/iban.ts';
import { findAmounts } from '../../values/money.ts';
import type { EInvoiceValues } from '../reader.ts';

/** Whether the page has the identifier's letters and digits, however they are grouped, and not within a longer number. */
function shows(page: string, identifier: string): boolean {
  const characters = identifier.match(/[a-z\d]/gi) ?? [];
  return new RegExp(`(?<!\\d)0{0,20}${characters.join('[^a-z\\d]{0,3}')}(?!\\d)`, 'i').test(page);
}

/**
 * Whether a person who reads the page would book another number, total or account than the XML has. What the page
 * leaves out altogether is no contradiction.
 */
export function contradictsPage({ invoiceNumber, total, payeeIbans }: EInvoiceValues, page: string): boolean {
  const [payee] = payeeIbans;
  if (payee && findIbans(page).length > 0 && !shows(page, payee)) return true;
  const amounts = findAmounts(page).map(({ value }) => Math.abs(value));
  if (amounts.length === 0) return false;
  if (total && !amounts.includes(Number(total.replace(/\D/g, '')))) return true;
  return invoiceNumber !== undefined && !shows(page, invoiceNumber);
}
