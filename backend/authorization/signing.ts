import { createPrivateKey, createPublicKey, generateKeyPairSync, type KeyObject } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { jwtVerify, SignJWT } from 'jose';
import { z } from 'zod';
import { GRANT_FORMAT, type Grant, type GrantClaims } from '../../shared/grant.ts';
import { writeOnce } from '../store/durable-files.ts';

/** A grant is made at dispatch and used at once. */
const GRANT_LIFETIME_MS = 30_000;
const APPROVAL_FORMAT = { alg: GRANT_FORMAT.alg, typ: 'schleuse-approval+jwt' };

const ApprovalClaims = z.strictObject({
  tenant: z.string(),
  requestId: z.string(),
  revision: z.int(),
  hash: z.string(),
  approverId: z.string(),
  expiresAt: z.iso.datetime(),
});
export type ApprovalClaims = z.infer<typeof ApprovalClaims>;

export interface Signer {
  publicKey: KeyObject;
  signGrant(claims: GrantClaims, now: Date): Promise<Grant>;
  /** Signed, so that someone who can write to the database still cannot approve. */
  signApproval(claims: ApprovalClaims): Promise<string>;
  /** Undefined for an approval that this key did not sign. */
  readApproval(signed: string): Promise<ApprovalClaims | undefined>;
}

/** Makes the key at the first start. */
export async function openSigner(keyFile: string): Promise<Signer> {
  if (!existsSync(keyFile)) {
    const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
    await writeOnce(keyFile, privateKey.export({ type: 'pkcs8', format: 'pem' }));
  }
  const privateKey = createPrivateKey(await readFile(keyFile));
  const publicKey = createPublicKey(privateKey);
  return {
    publicKey,
    signGrant: (claims, now) =>
      new SignJWT({ claims })
        .setProtectedHeader(GRANT_FORMAT)
        .setExpirationTime(new Date(now.getTime() + GRANT_LIFETIME_MS))
        .sign(privateKey),
    signApproval: (claims) => new SignJWT(claims).setProtectedHeader(APPROVAL_FORMAT).sign(privateKey),
    readApproval: (signed) =>
      jwtVerify(signed, publicKey, { algorithms: [APPROVAL_FORMAT.alg], typ: APPROVAL_FORMAT.typ }).then(
        ({ payload }) => ApprovalClaims.parse(payload),
        () => undefined,
      ),
  };
}
