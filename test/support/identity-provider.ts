import { once } from 'node:events';
import { createServer } from 'node:http';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';

/** A simulator of the one thing that the backend asks of Microsoft Entra: its keys. It signs tokens of Entra's form. */
export async function startIdentityProvider() {
  const { publicKey, privateKey } = await generateKeyPair('RS256');
  const keys = JSON.stringify({ keys: [{ ...(await exportJWK(publicKey)), kid: 'one' }] });
  const server = createServer((_, response) => response.end(keys)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  const settings = {
    issuer: `${origin}/v2.0`,
    audience: 'schleuse-api',
    jwksUrl: `${origin}/keys`,
    scope: 'access_as_user',
  };
  return {
    settings,
    sign: (claims = {}, { key = privateKey, alg = 'RS256' } = {}) =>
      new SignJWT({
        iss: settings.issuer,
        aud: settings.audience,
        exp: Math.floor(Date.now() / 1000) + 3600,
        scp: `profile ${settings.scope}`,
        oid: 'person-1',
        name: 'Eva Brandl',
        roles: ['approver', 'unrelated'],
        ...claims,
      })
        .setProtectedHeader({ alg, kid: 'one' })
        .sign(key),
    close: () => server.close(),
  };
}
