import DOMPurify from 'dompurify';
import type { Email } from 'postal-mime';

/** Styles can name remote files too, and no list of attributes covers that. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";
const BASE_STYLE = 'body{margin:0 20px 16px;font:14px/1.45 "Segoe UI",Arial,sans-serif;overflow-wrap:break-word}';
const REMOTE_ATTRIBUTES = ['href', 'xlink:href', 'srcset', 'background', 'poster', 'action'];

DOMPurify.addHook('uponSanitizeAttribute', (_node, attribute) => {
  if (attribute.attrName === 'src' && !attribute.attrValue.startsWith('data:image/')) attribute.keepAttr = false;
});

function asHtml(text: string): string {
  const block = Object.assign(document.createElement('div'), { textContent: text });
  block.style.whiteSpace = 'pre-wrap';
  return block.outerHTML;
}

/** The mail's body as a page for a sandboxed frame: no script, no link, nothing remote. */
export function mailDocument({ html, text = '' }: Email): string {
  const body = DOMPurify.sanitize(html ?? asHtml(text), {
    WHOLE_DOCUMENT: true,
    USE_PROFILES: { html: true },
    FORBID_TAGS: ['form'],
    FORBID_ATTR: REMOTE_ATTRIBUTES,
  });
  return `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><style>${BASE_STYLE}</style>${body}`;
}
