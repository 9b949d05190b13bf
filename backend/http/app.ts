import { type Context, Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { secureHeaders } from 'hono/secure-headers';
import type { ErrorBody } from '../../shared/api.ts';
import { ERROR_STATUS, SchleuseError } from '../../shared/errors.ts';
import type { Service } from '../cases/service.ts';
import { logFailure } from '../operations/log.ts';
import { createApi } from './api.ts';

export interface AppOptions {
  service: Service;
  /** Sources that the pages need beyond their own origin. */
  contentSources: { scriptSrc?: string[]; connectSrc?: string[]; frameSrc?: string[]; frameAncestors: string[] };
  /** Runs before any route. Throws to refuse. */
  guard?(request: Request): void;
}

function refuse(error: Error, context: Context): Response {
  let known = error instanceof SchleuseError ? error : undefined;
  if (error instanceof HTTPException && error.status < 500) known = new SchleuseError('invalid_request', error.message);
  const { code, message, field } =
    known ?? new SchleuseError('internal_error', 'Something went wrong. The server log has more.');
  if (ERROR_STATUS[code] >= 500) logFailure('request_failed', error);
  if (code === 'unauthenticated') context.header('WWW-Authenticate', 'Bearer');
  return context.json({ error: { code, message, field } } satisfies ErrorBody, ERROR_STATUS[code]);
}

/** The API with its headers and error format. The caller adds the pages that it serves. */
export function createApp({ service, contentSources, guard }: AppOptions): Hono {
  const { scriptSrc = [], connectSrc = [], frameSrc = [], frameAncestors } = contentSources;
  const self = "'self'";
  return new Hono()
    .use(
      secureHeaders({
        // Outlook on the web frames the pane, and sign-in opens a window that must answer it.
        xFrameOptions: false,
        crossOriginOpenerPolicy: false,
        crossOriginResourcePolicy: false,
        contentSecurityPolicy: {
          defaultSrc: [self],
          scriptSrc: [self, ...scriptSrc],
          // Fluent UI writes its styles at run time.
          styleSrc: [self, "'unsafe-inline'"],
          imgSrc: [self, 'data:'],
          connectSrc: [self, ...connectSrc],
          frameSrc: [self, ...frameSrc],
          frameAncestors,
          objectSrc: ["'none'"],
          baseUri: ["'none'"],
          formAction: ["'none'"],
        },
      }),
    )
    .use((context, next) => {
      guard?.(context.req.raw);
      return next();
    })
    .route('/api', createApi(service))
    .onError(refuse)
    .notFound((context) => refuse(new SchleuseError('not_found', 'There is nothing at this address.'), context));
}
