import { readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import * as cedar from '@cedar-policy/cedar-wasm/nodejs';
import { LRUCache } from 'lru-cache';
import type { RequestAction } from '../../../shared/api.ts';
import { SchleuseError } from '../../../shared/errors.ts';
import { packagePath } from '../../package-path.ts';
import type { Person } from './identity.ts';
import type { PolicyFile } from './policy-file.ts';

// Cedar's WebAssembly returns references. Where V8 has inlined such a call and deoptimises the caller while it runs,
// it aborts the process ("unreachable code"), which takes a few thousand decisions to happen.
setFlagsFromString('--no-turbo-inline-js-wasm-calls');

const SCHEMA_NAME = 'schleuse';

export interface RequestAttributes {
  mailbox: string;
  caseType: string;
  actionType: string;
  riskClass: string;
  amount: number;
  currency: string;
  escalatedTo?: string;
}

export type Access =
  | { action: 'sign_in' | 'read_partners' | 'read_log' | 'read_register' | 'set_mode' | 'import_reference' }
  | { action: 'submit' | 'view'; mailbox: string }
  | { action: RequestAction; request: RequestAttributes };

export interface Policy {
  version: string;
  allows(person: Person, access: Access): boolean;
}

function resourceOf(person: Person, access: Access): cedar.EntityJson {
  if ('request' in access)
    return { uid: { type: 'Request', id: 'request' }, attrs: { ...access.request }, parents: [] };
  if ('mailbox' in access) {
    return { uid: { type: 'Mailbox', id: access.mailbox }, attrs: { address: access.mailbox }, parents: [] };
  }
  return { uid: { type: 'Tenant', id: person.tenant }, attrs: {}, parents: [] };
}

function prepare({ text, version }: PolicyFile): void {
  const schema = readFileSync(packagePath('dist/backend/schema.cedarschema'), 'utf8');
  const policies = { staticPolicies: text };
  const answer = cedar.validate({ schema, policies });
  // A policy that does not fit the schema still validates with the type `success`.
  const errors = answer.type === 'success' ? answer.validationErrors.map(({ error }) => error) : answer.errors;
  if (errors.length > 0) {
    const problems = errors.map(({ message }) => message).join('; ');
    throw new SchleuseError('invalid_configuration', `The policy file is not valid: ${problems}`);
  }
  cedar.preparseSchema(SCHEMA_NAME, schema);
  cedar.preparsePolicySet(version, policies);
}

function ask(version: string, person: Person, access: Access): boolean {
  const principal = {
    uid: { type: 'Person', id: person.id },
    attrs: { roles: person.roles, tenant: person.tenant },
    parents: [],
  };
  const resource = resourceOf(person, access);
  try {
    const answer = cedar.statefulIsAuthorized({
      principal: principal.uid,
      action: { type: 'Action', id: access.action },
      resource: resource.uid,
      context: {},
      entities: [principal, resource],
      preparsedPolicySetId: version,
      preparsedSchemaName: SCHEMA_NAME,
    });
    // Cedar skips a forbid that fails, and would then allow.
    return (
      answer.type === 'success' &&
      answer.response.decision === 'allow' &&
      answer.response.diagnostics.errors.length === 0
    );
  } catch {
    return false;
  }
}

export function createPolicy(file: PolicyFile): Policy {
  prepare(file);
  const answers = new LRUCache<string, boolean>({ max: 10_000 });
  return {
    version: file.version,
    allows(person, access) {
      // Checked here, so that no policy can open a mailbox that the configuration does not give to this person.
      const mailbox = 'request' in access ? access.request.mailbox : 'mailbox' in access ? access.mailbox : undefined;
      if (mailbox !== undefined && !person.mailboxes.includes(mailbox)) return false;
      const question = JSON.stringify([person.id, person.tenant, person.roles, access]);
      const allowed = answers.get(question) ?? ask(file.version, person, access);
      answers.set(question, allowed);
      return allowed;
    },
  };
}

export function demand(policy: Policy, person: Person, access: Access): void {
  if (!policy.allows(person, access))
    throw new SchleuseError('forbidden', `Your role does not allow ${access.action} here.`);
}
