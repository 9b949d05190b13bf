import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { z } from 'zod';
import { SchleuseError } from '../../shared/errors.ts';
import { CompanyProfile } from '../reference/import/read-folder.ts';
import { ModelSettings } from './model-settings.ts';
import { ProtectedUrl } from './protected-url.ts';

/** An offer from Friday afternoon can still be approved on Monday morning. */
export const DEFAULT_APPROVAL_HOURS = 72;

const OUTLOOK_ORIGINS = [
  'https://outlook.office.com',
  'https://outlook.office365.com',
  'https://outlook.cloud.microsoft',
];

const Port = z.int().min(0).max(65_535);

const IdentityProvider = z.strictObject(
  { issuer: z.url(), audience: z.string().min(1), jwksUrl: ProtectedUrl, scope: z.string().min(1) },
  { error: ({ input }) => (input === undefined ? 'Schleuse does not start without an identity provider' : undefined) },
);

const Mailbox = z.strictObject({
  address: z.email().toLowerCase(),
  people: z.union([z.literal('everyone'), z.array(z.string())]),
});

const Tenant = z.strictObject({
  // It names a folder.
  id: z.string().regex(/^[a-z0-9][a-z0-9-]{0,39}$/, 'Use lower-case letters, digits and hyphens'),
  ...CompanyProfile.shape,
  identityProvider: IdentityProvider,
  mailboxes: z.tuple([Mailbox], Mailbox),
});

const isDistinct = (values: string[]): boolean => new Set(values).size === values.length;

function configurationSchema(folder: string) {
  const Path = z.string().transform((path) => resolve(folder, path));
  return z.strictObject({
    dataFolder: Path.prefault('data'),
    databaseUrl: z.string().optional(),
    host: z.string().default('127.0.0.1'),
    port: Port.default(8443),
    tls: z.strictObject({ cert: Path, key: Path }).optional(),
    frameAncestors: z.array(z.string().regex(/^https:\/\/[\w*.:-]+$/)).default(OUTLOOK_ORIGINS),
    signIn: z.strictObject({ clientId: z.string(), authority: z.url(), scope: z.string() }).optional(),
    policyFile: Path.optional(),
    playbooks: z.array(Path).default([]),
    approvalHours: z.number().positive().max(720).default(DEFAULT_APPROVAL_HOURS),
    scanner: z.strictObject({ host: z.string(), port: Port }).optional(),
    gateway: z.string().toLowerCase().optional(),
    model: ModelSettings.optional(),
    tenants: z
      .array(Tenant)
      .min(1)
      .refine((tenants) => isDistinct(tenants.map(({ id }) => id)), 'Two tenants have the same id')
      .refine(
        (tenants) => isDistinct(tenants.map(({ identityProvider }) => identityProvider.issuer)),
        'Two tenants have the same issuer',
      )
      .refine(
        (tenants) => isDistinct(tenants.flatMap(({ mailboxes }) => mailboxes.map(({ address }) => address))),
        'A mailbox is listed twice',
      ),
  });
}

export type Configuration = z.output<ReturnType<typeof configurationSchema>>;

/** Paths in the file are relative to it. */
export function readConfiguration(path: string): Configuration {
  try {
    const content: unknown = JSON.parse(new TextDecoder().decode(readFileSync(path)));
    const configuration = configurationSchema(dirname(resolve(path))).parse(content);
    return { ...configuration, databaseUrl: process.env.SCHLEUSE_DATABASE_URL || configuration.databaseUrl };
  } catch (cause) {
    const problem = cause instanceof z.ZodError ? `\n${z.prettifyError(cause)}` : ` ${(cause as Error).message}`;
    throw new SchleuseError(
      'invalid_configuration',
      `${path} must name your tenants and their identity provider.${problem}`,
      { cause },
    );
  }
}
