import { OpenAPIHono } from '@hono/zod-openapi';
import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { z } from 'zod';
import { RequestAction } from '../../shared/api.ts';
import { SchleuseError } from '../../shared/errors.ts';
import { MAX_MESSAGE_BYTES, messageTooLarge } from '../../shared/message-size.ts';
import type { Caller, Service } from '../cases/service.ts';
import { VERSION } from '../version.ts';
import * as routes from './routes.ts';

/** A correction is the largest ordinary body. */
const MAX_JSON_BYTES = 256 * 1024;
const MAX_IMPORT_BYTES = 100 * 1024 * 1024;

type Environment = { Variables: { caller: Caller } };

function limitedTo(maxSize: number, refusal?: () => SchleuseError): MiddlewareHandler {
  return bodyLimit({
    maxSize,
    onError() {
      throw refusal?.() ?? new SchleuseError('request_too_large', `The request is larger than ${maxSize} bytes.`);
    },
  });
}

function requireCaller(service: Service): MiddlewareHandler<Environment> {
  return async (context, next) => {
    const token = /^Bearer (\S+)$/i.exec(context.req.header('authorization') ?? '')?.[1];
    if (!token) throw new SchleuseError('unauthenticated', 'Sign in first.');
    context.set('caller', await service.signIn(token));
    context.header('Cache-Control', 'no-store');
    await next();
  };
}

/** Mounted at `/api`. No route is reached without an identity that the policy admits. */
export function createApi(service: Service): OpenAPIHono<Environment> {
  const api = new OpenAPIHono<Environment>({
    defaultHook(result) {
      if (!result.success) throw new SchleuseError('invalid_request', z.prettifyError(result.error));
    },
  });
  api.use(requireCaller(service));
  api.use('/cases', limitedTo(MAX_MESSAGE_BYTES, messageTooLarge));
  api.use('/reference/*', limitedTo(MAX_IMPORT_BYTES));
  api.use('/:group{requests|modes}/*', limitedTo(MAX_JSON_BYTES));

  api.openapi(routes.getSession, (context) => context.json(service.session(context.var.caller), 200));
  api.openapi(routes.submitMail, async (context) => {
    const readBytes = async (): Promise<Buffer> => Buffer.from(await context.req.arrayBuffer());
    const mail = { ...context.req.valid('query'), source: 'uploaded', readBytes } as const;
    return context.json(await service.submit(context.var.caller, mail), 200);
  });
  api.openapi(routes.getCase, async (context) =>
    context.json(await service.getCase(context.var.caller, context.req.valid('param').caseId), 200),
  );
  for (const action of RequestAction.options) {
    api.openapi(routes.requestActionRoute(action), async (context) => {
      const call = { ...context.req.valid('param'), action, body: context.req.valid('json') };
      return context.json(await service.act(context.var.caller, call), 200);
    });
  }
  api.openapi(routes.searchPartners, async (context) =>
    context.json(await service.searchPartners(context.var.caller, context.req.valid('query').query), 200),
  );
  api.openapi(routes.getAuditLog, async (context) =>
    context.json(await service.auditLog(context.var.caller, context.req.valid('query')), 200),
  );
  api.openapi(routes.getDraftInvoices, async (context) =>
    context.json(await service.draftInvoices(context.var.caller, context.req.valid('query')), 200),
  );
  api.openapi(routes.setMode, async (context) => {
    const setting = context.req.valid('json');
    await service.setMode(context.var.caller, context.req.valid('param').actionType, setting);
    return context.json(setting, 200);
  });
  api.openapi(routes.importReference, async (context) => {
    const { files, approve } = context.req.valid('json');
    const contents = new Map(Object.entries(files).map(([path, base64]) => [path, Buffer.from(base64, 'base64')]));
    return context.json(await service.importReference(context.var.caller, (path) => contents.get(path), approve), 200);
  });

  api.openAPIRegistry.registerComponent('securitySchemes', 'bearer', { type: 'http', scheme: 'bearer' });
  api.doc31('/openapi.json', {
    openapi: '3.1.0',
    info: { title: 'Schleuse', version: VERSION },
    servers: [{ url: '/api' }],
    security: [{ bearer: [] }],
  });
  return api;
}
