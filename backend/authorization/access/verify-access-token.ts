import { createRemoteJWKSet, decodeJwt, jwtVerify } from 'jose';
import { z } from 'zod';
import { Role } from '../../../shared/api.ts';
import { type Person, unauthenticated, type VerifyToken } from './identity.ts';

export interface TenantDirectory {
  id: string;
  identityProvider: { issuer: string; audience: string; jwksUrl: string; scope: string };
  mailboxes: { address: string; people: string[] | 'everyone' }[];
}

/** `scp` is absent from ID tokens and from an application's own, so demanding it keeps both out. */
const Claims = z.object({
  oid: z.string().regex(/^[\w.@-]{1,128}$/),
  name: z.string().default(''),
  scp: z.string(),
  roles: z.array(z.string()).default([]),
});

/** For Microsoft Entra's v2 access tokens. The issuer names the tenant. */
export function createAccessTokenVerifier(tenants: TenantDirectory[]): VerifyToken {
  const issuers = new Map(
    tenants.map((tenant) => [
      tenant.identityProvider.issuer,
      { tenant, keys: createRemoteJWKSet(new URL(tenant.identityProvider.jwksUrl)) },
    ]),
  );

  async function verify(token: string): Promise<Person> {
    const found = issuers.get(decodeJwt(token).iss ?? '');
    if (!found) throw new Error('Unknown issuer.');
    const { id: tenant, identityProvider, mailboxes } = found.tenant;
    const { issuer, audience, scope } = identityProvider;
    const { payload } = await jwtVerify(token, found.keys, {
      issuer,
      audience,
      algorithms: ['RS256'],
      requiredClaims: ['exp'],
    });
    const { oid, name, scp, roles } = Claims.parse(payload);
    if (!scp.split(' ').includes(scope)) throw new Error('Missing scope.');
    return {
      id: oid,
      name: name.replace(/\p{C}/gu, '') || oid,
      tenant,
      roles: Role.options.filter((role) => roles.includes(role)),
      mailboxes: mailboxes.flatMap(({ address, people }) =>
        people === 'everyone' || people.includes(oid) ? address : [],
      ),
    };
  }

  return (token) => verify(token).catch((cause) => Promise.reject(unauthenticated(cause)));
}
