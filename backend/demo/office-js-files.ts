import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, posix } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import type { MiddlewareHandler } from 'hono';

/** The npm copy of office.js, which asks for its own files in another case than the package stores them. */
export function officeJsFiles(prefix: string): MiddlewareHandler {
  const root = join(dirname(createRequire(import.meta.url).resolve('@microsoft/office-js/package.json')), 'dist');
  const names = readdirSync(root, { recursive: true, encoding: 'utf8' });
  const stored = new Map(names.map((name) => [posix.join(prefix, name.replaceAll('\\', '/')).toLowerCase(), name]));
  return serveStatic({ root, rewriteRequestPath: (path) => stored.get(path.toLowerCase()) ?? 'absent' });
}
