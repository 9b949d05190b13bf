import { domainToASCII } from 'node:url';
import type { Found } from './found.ts';

// Bounded, so that a long run of letters costs linear time.
const EMAIL_ADDRESS =
  /(?<![\p{L}\p{N}._%+'-])[\p{L}\p{N}._%+'-]{1,64}@(?:[\p{L}\p{N}-]{1,63}\.){1,8}\p{L}[\p{L}\p{N}-]{1,62}/gu;

/** Every mail address in the text, in lower case. */
export function findEmailAddresses(text: string): Found<string>[] {
  if (!text.includes('@')) return [];
  return Array.from(text.matchAll(EMAIL_ADDRESS), ({ 0: address, index }) => ({
    value: normaliseAddress(address.replace(/^['.]+/, '')),
    start: index,
    end: index + address.length,
  }));
}

export function domainOf(address: string): string {
  return address.slice(address.lastIndexOf('@') + 1);
}

/** In lower case and, where it has other letters than ASCII, in punycode: the form that mail servers compare. */
export function normaliseDomain(domain: string): string {
  return /^[!-~]*$/.test(domain) ? domain.toLowerCase() : domainToASCII(domain);
}

export function normaliseAddress(address: string): string {
  const domain = domainOf(address);
  return address.slice(0, address.length - domain.length).toLowerCase() + normaliseDomain(domain);
}
