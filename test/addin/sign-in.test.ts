import { afterEach, beforeEach, expect, it, vi } from 'vitest';

// MSAL is replaced: nested app authentication needs a real Outlook and tenant.
const msal = vi.hoisted(() => ({
  InteractionRequiredAuthError: class extends Error {},
  createNestablePublicClientApplication: vi.fn(),
}));
vi.mock('@azure/msal-browser', () => msal);

const settings = { clientId: 'client', authority: 'https://login.example/tenant', scope: 'api://schleuse/use' };
const client = { acquireTokenSilent: vi.fn(), acquireTokenPopup: vi.fn() };
const isSetSupported = vi.fn();
const fetchSettings = vi.fn();
let getAccessToken: () => Promise<string>;

beforeEach(async () => {
  vi.resetAllMocks();
  vi.resetModules();
  msal.createNestablePublicClientApplication.mockResolvedValue(client);
  client.acquireTokenSilent.mockResolvedValue({ accessToken: 'silent', idToken: 'id' });
  client.acquireTokenPopup.mockResolvedValue({ accessToken: 'popup' });
  isSetSupported.mockReturnValue(true);
  fetchSettings.mockImplementation(async () => Response.json(settings));
  vi.stubGlobal('Office', { context: { requirements: { isSetSupported } } });
  vi.stubGlobal('fetch', fetchSettings);
  ({ getAccessToken } = await import('../../addin/outlook/sign-in.ts'));
});

afterEach(() => vi.unstubAllGlobals());

it('asks silently for an access token with the server’s scope', async () => {
  expect(await getAccessToken()).toBe('silent');
  expect(msal.createNestablePublicClientApplication).toHaveBeenCalledWith({
    auth: { clientId: settings.clientId, authority: settings.authority },
  });
  expect(client.acquireTokenSilent).toHaveBeenCalledWith({ scopes: [settings.scope] });
});

it('opens one popup for calls at the same time when the person must act', async () => {
  client.acquireTokenSilent.mockRejectedValue(new msal.InteractionRequiredAuthError());
  expect(await Promise.all([getAccessToken(), getAccessToken()])).toEqual(['popup', 'popup']);
  expect(client.acquireTokenPopup).toHaveBeenCalledOnce();
});

it('opens no popup on any other failure', async () => {
  client.acquireTokenSilent.mockRejectedValue(new Error('no network'));
  await expect(getAccessToken()).rejects.toMatchObject({ code: 'sign_in_failed' });
  expect(client.acquireTokenPopup).not.toHaveBeenCalled();
});

it('starts afresh after the settings could not be loaded', async () => {
  fetchSettings.mockResolvedValueOnce(new Response('', { status: 503 }));
  await expect(getAccessToken()).rejects.toMatchObject({ code: 'sign_in_failed' });
  expect(await getAccessToken()).toBe('silent');
});

it('says that a client without nested app authentication is too old', async () => {
  isSetSupported.mockReturnValue(false);
  await expect(getAccessToken()).rejects.toMatchObject({ code: 'outlook_too_old' });
});
