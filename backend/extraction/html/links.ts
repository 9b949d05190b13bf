import { domainToASCII } from 'node:url';

/** Longer link texts are sentences, not addresses. */
export const LONGEST_LINK_TEXT = 500;

const ADDRESS = /^[^\s@]+@[^\s@]+\.\p{L}{2,}$/u;
const HOST = /^(?:https?:\/\/)?((?:[\p{L}\d-]+\.)+\p{L}{2,})(?:[:/?#]|$)/u;
/** "invoice.pdf" names a file, not a host. */
const FILE_NAME = /^[^/]+\.(?:pdf|docx?|xlsx?|pptx?|csv|txt|xml|html?|png|jpe?g|gif|ics|eml|msg)$/;

function isSameSite(first: string, second: string): boolean {
  const [one, other] = [first, second].map((host) => `.${domainToASCII(host).replace(/^www\./, '')}`);
  return one !== undefined && other !== undefined && (one.endsWith(other) || other.endsWith(one));
}

/** Whether a link's text names another host or address than its target. */
export function isMisleadingLink(text: string, href: string): boolean {
  if (!URL.canParse(href)) return false;
  const target = new URL(href);
  return text
    .toLowerCase()
    .split(/[\s<>()[\],;"']+/)
    .some((piece) => {
      const word = piece.replace(/^mailto:|[.!]$/g, '');
      if (!word.includes('/') && ADDRESS.test(word)) {
        return target.protocol !== 'mailto:' || target.pathname.toLowerCase().replace('%40', '@') !== word;
      }
      const host = FILE_NAME.test(word) ? undefined : HOST.exec(word)?.[1];
      return host !== undefined && !isSameSite(host, target.hostname || (target.pathname.split('@')[1] ?? ''));
    });
}
