import { domainOf } from '../values/email-address.ts';

interface MethodResult {
  method: string;
  result: string;
  properties: Map<string, string>;
}

export interface AuthenticationResults {
  /** Exchange Online's documented form has none. */
  serverId: string | undefined;
  results: MethodResult[];
}

/** Comments and quoted strings can hold the sender's own words, such as `;dmarc=pass` (RFC 8601, section 2.2). */
function withoutFreeText(header: string): string {
  let plain = '';
  let depth = 0;
  let quoted: string | undefined;
  for (const [token] of header.matchAll(/\\.|[()"]|[^\\()"]+/gs)) {
    if (quoted !== undefined && token === '"') {
      plain += quoted.replace(/[;=\s]/g, '_');
      quoted = undefined;
    } else if (quoted !== undefined) quoted += token;
    else if (token === '(') depth++;
    else if (token === ')') depth = Math.max(0, depth - 1);
    else if (depth === 0 && token === '"') quoted = '';
    else if (depth === 0) plain += token;
  }
  return plain;
}

export function parseAuthenticationResults(header: string): AuthenticationResults {
  const clauses = withoutFreeText(header).toLowerCase().split(';');
  const serverId = clauses[0]?.includes('=') ? undefined : clauses[0]?.trim().split(/\s/)[0];
  const results = clauses.flatMap((clause) => {
    const pairs = clause.trim().split(/\s+/).join(' ').replace(/ ?= ?/g, '=').split(' ');
    const [[method, result] = [], ...properties] = pairs.map((pair) => pair.split(/=(.*)/, 2) as [string, string]);
    return method && result ? [{ method, result, properties: new Map(properties) }] : [];
  });
  return { serverId, results };
}

function isAligned(authenticated: string | undefined, fromDomain: string): boolean {
  const domain = domainOf(authenticated ?? '');
  return domain.includes('.') && (`.${domain}`.endsWith(`.${fromDomain}`) || fromDomain.endsWith(`.${domain}`));
}

export function hasFailure({ results }: AuthenticationResults): boolean {
  return results.some(({ method, result }) => (method === 'dmarc' || method === 'compauth') && result === 'fail');
}

/** A DMARC pass for the From domain or, from a server that gives no verdict, an aligned SPF or DKIM pass. */
export function hasAlignedPass(header: AuthenticationResults, fromDomain: string): boolean {
  if (hasFailure(header)) return false;
  return header.results.some(({ method, result, properties }) => {
    if (method === 'dmarc') {
      return (result === 'pass' || result === 'bestguesspass') && properties.get('header.from') === fromDomain;
    }
    if (result !== 'pass') return false;
    if (method === 'spf') return isAligned(properties.get('smtp.mailfrom'), fromDomain);
    return method === 'dkim' && isAligned(properties.get('header.d') ?? properties.get('header.i'), fromDomain);
  });
}
