import { type AsnType, Constructed, fromBER, ObjectIdentifier, OctetString } from 'asn1js';
import { type Reader, UnreadablePart } from '../reader.ts';
import { readEntity } from './mime-entity.ts';

const SIGNED_DATA = '1.2.840.113549.1.7.2';
const ENCRYPTED_DATA = new Set(['1.2.840.113549.1.7.3', '1.2.840.113549.1.7.6', '1.2.840.113549.1.9.16.1.23']);
/** Stops a flood of tiny elements. Senders cut the content into pieces of a thousand bytes or more. */
const MAX_ELEMENTS = 200_000;
const HEADER_WINDOW = 4096;
const MIME_ENTITY = /^(?:[!-9;-~]+:.*\r?\n(?:[ \t].*\r?\n)*)*?content-type:/i;

const members = (node: AsnType | undefined): AsnType[] => (node instanceof Constructed ? node.valueBlock.value : []);

/** Unwraps signed content (RFC 5652). The signature is not checked and confers nothing. */
export const readSmime: Reader = ({ name, bytes }, budget) => {
  const limits = { maxNodes: MAX_ELEMENTS, maxContentLength: bytes.length };
  const { offset, result } = fromBER(bytes, { ...limits, parseEmbedded: false, copyInput: false });
  const [type, wrapper] = members(result);
  if (offset < 0 || !(type instanceof ObjectIdentifier))
    throw new UnreadablePart('corrupt', 'The S/MIME data is damaged.');
  if (ENCRYPTED_DATA.has(type.getValue())) throw new UnreadablePart('encrypted', 'The message is encrypted.');
  if (type.getValue() !== SIGNED_DATA) throw new UnreadablePart('unsupported', 'This kind of S/MIME data is not read.');
  const [, , encapsulated] = members(members(wrapper)[0]);
  const [, holder] = members(encapsulated);
  if (!holder) return { visible: [], hidden: [], incidental: true, mediaType: 'application/pkcs7-signature' };
  const [octets] = members(holder);
  if (!(octets instanceof OctetString)) throw new UnreadablePart('corrupt', 'The signed content is damaged.');
  const content = Buffer.from(octets.getValue());
  if (MIME_ENTITY.test(content.toString('latin1', 0, HEADER_WINDOW))) return readEntity(content, budget);
  return { visible: [], hidden: [], files: [{ name: name.replace(/\.p7m$/i, ''), bytes: content }] };
};
