// The way to zone 4's token check for code outside `cases/`, which may import no zone.
export { createAccessTokenVerifier as createTokenVerifier } from '../authorization/access/verify-access-token.ts';
