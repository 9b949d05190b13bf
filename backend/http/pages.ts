import { serveStatic } from '@hono/node-server/serve-static';
import type { MiddlewareHandler } from 'hono';
import { packagePath } from '../package-path.ts';

/** The built add-in. Its files are the same for everyone and hold no data, so they need no identity. */
export function addinPages(): MiddlewareHandler {
  const serve = serveStatic({ root: packagePath('dist/addin') });
  return (context, next) => {
    // Vite names assets by their content. Outlook refuses icons that are served as `no-cache`.
    const { path } = context.req;
    const lifetime = path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'max-age=0';
    context.header('Cache-Control', path.endsWith('.png') ? 'max-age=86400' : lifetime);
    return serve(context, next);
  };
}
