import { parseAddressHeader } from 'mailparser';
import { normaliseAddress } from './email-address.ts';

/** No real address header is longer, and the address parser's time grows faster than its input. */
export const MAX_ADDRESS_HEADER_LENGTH = 4000;

/** The entries of an address header, those in groups included, with their names decoded. */
export function parseMailboxes(header: string): { address: string; name: string }[] {
  return parseAddressHeader(header.slice(0, MAX_ADDRESS_HEADER_LENGTH), { decodePunycode: false })
    .value.flatMap((entry) => entry.group ?? entry)
    .map(({ address = '', name }) => ({ address: normaliseAddress(address), name }));
}
