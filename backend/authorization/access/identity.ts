import type { Actor, Role } from '../../../shared/api.ts';
import { SchleuseError } from '../../../shared/errors.ts';

/** Tenant and mailboxes come from the configuration, never from what a client says. */
export interface Person extends Actor {
  tenant: string;
  roles: Role[];
  mailboxes: string[];
}

/** Throws `unauthenticated` for any token that it does not accept. */
export type VerifyToken = (token: string) => Promise<Person>;

export function unauthenticated(cause?: unknown): SchleuseError {
  return new SchleuseError('unauthenticated', 'Sign in first.', { cause });
}

export function actorOf({ id, name }: Actor): Actor {
  return { id, name };
}
