import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { SchleuseError } from '../../shared/errors.ts';

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Whoever has the printed link may act as any sample person. The token is `SECRET.personId`. */
export function createDemoSignIn<Person extends { id: string }>(
  people: Person[],
): { secret: string; verifyToken(token: string): Promise<Person> } {
  const secret = randomBytes(24).toString('base64url');
  return {
    secret,
    async verifyToken(token) {
      const [offered = '', personId] = token.split('.');
      const person = people.find(({ id }) => id === personId);
      if (person && timingSafeEqual(digest(offered), digest(secret))) return person;
      throw new SchleuseError('unauthenticated', 'Open the link that the demo printed.');
    },
  };
}

/** Keeps out other sites in the visitor's browser, also those that point their own name at this machine. */
export function refuseForeignOrigin(request: Request): void {
  const host = request.headers.get('host') ?? '';
  const origin = request.headers.get('origin');
  if (!/^(?:127\.0\.0\.1|localhost)(?::\d+)?$/.test(host) || (origin !== null && origin !== `http://${host}`)) {
    throw new SchleuseError('foreign_origin', 'The demo answers only its own pages on this machine.');
  }
}
