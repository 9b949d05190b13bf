import { startPane } from './start-pane.tsx';

// MSAL is large, so it loads while Outlook hands over the mail and not before the first paint.
startPane({ getToken: async () => (await import('../outlook/sign-in.ts')).getAccessToken() });
