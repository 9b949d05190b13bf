import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import canonicalize from 'canonicalize';
import type { ActionPackage } from './action-package.ts';

/** SHA-256 over the RFC 8785 form. Synchronous, and the same in the pane and the backend. */
export function digestOf(value: object): string {
  return bytesToHex(sha256(utf8ToBytes(canonicalize(value) ?? '')));
}

/** Computed from the content alone: a `hash` that the package carries is ignored. */
export function hashPackage(content: Omit<ActionPackage, 'hash'>): string {
  return digestOf({ ...content, hash: undefined });
}
