import { readFileSync } from 'node:fs';
import { createTokenVerifier } from '../cases/sign-in.ts';
import { createApp } from '../http/app.ts';
import { addinPages } from '../http/pages.ts';
import { loadPlaybooks } from '../playbooks/load-playbooks.ts';
import { companyOf } from '../reference/import/read-folder.ts';
import type { Configuration } from './configuration.ts';
import { type RunningServer, startServer } from './start-server.ts';

const OFFICE_JS_ORIGINS = ['https://appsforoffice.microsoft.com', 'https://ajax.aspnetcdn.com'];

/** The production server. It knows no sign-in but the tenants' identity providers. */
export async function serve(configuration: Configuration): Promise<RunningServer> {
  const { host, port, tls, tenants, signIn, frameAncestors } = configuration;
  const signInOrigins = signIn ? [new URL(signIn.authority).origin] : [];
  const contentSources = {
    frameAncestors,
    scriptSrc: OFFICE_JS_ORIGINS,
    connectSrc: signInOrigins,
    frameSrc: [...signInOrigins, ...OFFICE_JS_ORIGINS],
  };
  return startServer({
    ...configuration,
    playbooks: await loadPlaybooks(configuration.playbooks),
    verifyToken: createTokenVerifier(tenants),
    tenants: tenants.map((tenant) => ({
      id: tenant.id,
      company: companyOf(tenant),
      replyFrom: tenant.mailboxes[0].address,
    })),
    listen: { host, port, tls: tls && { cert: readFileSync(tls.cert), key: readFileSync(tls.key) } },
    createApp: (service) =>
      createApp({ service, contentSources })
        .get('/sign-in.json', (context) => (signIn ? context.json(signIn) : context.notFound()))
        .get('/demo/*', (context) => context.notFound())
        .get('*', addinPages()),
  });
}
