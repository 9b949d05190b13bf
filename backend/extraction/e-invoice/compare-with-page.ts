import { findIbans } from '../../values/iban.ts';
import { findAmounts } from '../../values/money.ts';
import type { EInvoiceValues } from '../reader.ts';

/** Whether the page has the identifier's letters and digits, however they are grouped, and not within a longer number. */
export function shows(page: string, identifier: string): boolean {
  const characters = identifier.match(/[a-z\d]/gi) ?? [];
  return new RegExp(`(?<!\\d)0{0,20}${characters.join('[^a-z\\d]{0,3}')}(?!\\d)`, 'i').test(page);
}

export function hasTotal(amounts: { value: number }[], total: string): boolean {
  const wanted = Number(total.replace(/\D/g, ''));
  return amounts.some(({ value }) => Math.abs(value) === wanted);
}

/**
 * Whether a person who reads the page would book another number, total or account than the XML has. What the page
 * leaves out altogether is no contradiction.
 */
export function contradictsPage({ invoiceNumber, total, payeeIbans }: EInvoiceValues, page: string): boolean {
  const [payee] = payeeIbans;
  if (payee && findIbans(page).length > 0 && !shows(page, payee)) return true;
  const amounts = findAmounts(page);
  if (amounts.length === 0) return false;
  if (total && !hasTotal(amounts, total)) return true;
  return invoiceNumber !== undefined && !shows(page, invoiceNumber);
}
