import { once } from 'node:events';
import type { Server } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { createAdaptorServer } from '@hono/node-server';
import type { Hono } from 'hono';
import { SchleuseError } from '../../shared/errors.ts';

export interface ListenOptions {
  host: string;
  port: number;
  tls?: { cert: Buffer; key: Buffer } | undefined;
}

export interface Listener {
  port: number;
  /** Lets running requests finish. */
  close(): Promise<void>;
}

export async function listen(app: Hono, { host, port, tls }: ListenOptions): Promise<Listener> {
  const secure = tls && { createServer: createTlsServer, serverOptions: tls };
  const server = createAdaptorServer({ fetch: app.fetch, ...secure }) as Server;
  await once(server.listen(port, host), 'listening').catch((cause: Error) => {
    throw new SchleuseError('invalid_configuration', `Cannot listen on ${host}:${port}: ${cause.message}`, { cause });
  });
  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      // A connection that becomes idle only after `close` would be kept alive, and a browser's spare one for a minute.
      const sweep = setInterval(() => server.closeIdleConnections(), 100);
      const deadline = setTimeout(() => server.closeAllConnections(), 3000);
      await once(server.close(), 'close');
      clearInterval(sweep);
      clearTimeout(deadline);
    },
  };
}
