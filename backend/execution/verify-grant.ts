import type { KeyObject } from 'node:crypto';
import { jwtVerify } from 'jose';
import { ActionPackage } from '../../shared/action-package.ts';
import { SchleuseError } from '../../shared/errors.ts';
import { GRANT_FORMAT, type Grant, GrantClaims } from '../../shared/grant.ts';
import { hashPackage } from '../../shared/package-hash.ts';

export interface Granted {
  claims: GrantClaims;
  approved: ActionPackage;
}

async function readClaims(grant: Grant, publicKey: KeyObject, now: Date): Promise<GrantClaims> {
  try {
    const expected = {
      algorithms: [GRANT_FORMAT.alg],
      typ: GRANT_FORMAT.typ,
      requiredClaims: ['exp'],
      currentDate: now,
    };
    return GrantClaims.parse((await jwtVerify(grant, publicKey, expected)).payload.claims);
  } catch (cause) {
    throw new SchleuseError('invalid_grant', 'The grant is forged, altered or expired.', { cause });
  }
}

export async function verifyGrant(options: {
  grant: Grant;
  package: unknown;
  publicKey: KeyObject;
  now: Date;
}): Promise<Granted> {
  const claims = await readClaims(options.grant, options.publicKey, options.now);
  const approved = ActionPackage.safeParse(options.package).data;
  if (
    !approved ||
    hashPackage(approved) !== claims.hash ||
    approved.hash !== claims.hash ||
    approved.tenant !== claims.tenant
  ) {
    throw new SchleuseError('package_altered', 'The package is not the one that the grant names.');
  }
  return { claims, approved };
}
