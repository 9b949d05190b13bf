import { createNestablePublicClientApplication, InteractionRequiredAuthError } from '@azure/msal-browser';
import { CALL_LIMIT_MILLISECONDS, withTimeLimit } from './call-office.ts';
import { OutlookError } from './outlook-error.ts';

/** A person may have to find their second factor. */
const POPUP_LIMIT_MILLISECONDS = 300_000;

type SignInSettings = Record<'clientId' | 'authority' | 'scope', string>;
type AcquireToken = () => Promise<string>;

async function prepare(): Promise<AcquireToken> {
  const response = await fetch('/sign-in.json', { signal: AbortSignal.timeout(CALL_LIMIT_MILLISECONDS) });
  if (!response.ok) throw new OutlookError('sign_in_failed');
  const { clientId, authority, scope }: SignInSettings = await response.json();
  const starting = createNestablePublicClientApplication({ auth: { clientId, authority } });
  const client = await withTimeLimit(starting, 'sign_in_failed');
  const request = { scopes: [scope] };
  return async () => {
    const result = await withTimeLimit(client.acquireTokenSilent(request), 'sign_in_failed').catch((error: unknown) => {
      if (!(error instanceof InteractionRequiredAuthError)) throw error;
      return withTimeLimit(client.acquireTokenPopup(request), 'sign_in_failed', POPUP_LIMIT_MILLISECONDS);
    });
    return result.accessToken;
  };
}

let acquire: AcquireToken | undefined;
let pending: Promise<string> | undefined;

async function signIn(): Promise<string> {
  try {
    acquire ??= await prepare();
    return await acquire();
  } catch (cause) {
    throw new OutlookError('sign_in_failed', { cause });
  } finally {
    pending = undefined;
  }
}

/** An access token for the backend, by nested app authentication. Calls at the same time share one popup. */
export async function getAccessToken(): Promise<string> {
  if (!Office.context.requirements.isSetSupported('NestedAppAuth', '1.1')) throw new OutlookError('outlook_too_old');
  pending ??= signIn();
  return pending;
}
