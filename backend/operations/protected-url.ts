import { z } from 'zod';

/** An address to which keys and mail may travel. */
export const ProtectedUrl = z
  .url()
  .regex(
    /^(?:https:|http:\/\/(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?(?:\/|$))/,
    'Use https, or http on this machine only',
  );
