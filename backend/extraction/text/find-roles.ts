import type { SegmentRole } from '../../../shared/extraction.ts';

export interface Stretch {
  role: SegmentRole;
  start: number;
  end: number;
}

/** The lines that we look for are short, and cutting the others keeps the patterns cheap. */
const MAX_CUE_LENGTH = 300;
const HEADER_BLOCK_LINES = 8;

const FORWARD_NOTICE =
  /^[-_ ]*(?:(?:begin )?forwarded message|forwarded by .*--|(?:anfang der |beginn der )?weitergeleiteten? nachricht|weitergeleitet von .*--|message transféré|doorgestuurd bericht)[-_ :]*$/i;
const REPLY_NOTICE =
  /^[-_]{2,} ?(?:original[- ]?(?:message|nachricht)|ursprüngliche nachricht|message d'origine|oorspronkelijk bericht) ?[-_]{2,}$/i;
const ATTRIBUTION =
  /^(?:(?:on|am|le|op|el|il) (?=.*\d[:.]\d|.*\d{4}).*\b(?:wrote|schrieb|a écrit|schreef|escribió|ha scritto|geschrieben)(?: .*)?|.*@.* (?:wrote|schrieb|hat am .* geschrieben)(?: .*)?|.* schrieb am .*\d.*|zitat von .*):$/i;
const FROM_LINE = /^\*?(?:from|von|de|van|da) ?:\*?\s/i;
const DATE_LINE = /^\*?(?:sent|gesendet|date|datum|envoyé|verzonden|inviato|enviado) ?:/i;
const ADDRESSING_LINE = /^\*?(?:to|an|à|aan|subject|betreff|objet|onderwerp|oggetto|asunto) ?:/i;
const FORWARD_SUBJECT = /^\s*(?:\[[^\]]{1,20}\]\s*)?(?:fwd?|wg|tr)\s?:/i;
const CLOSING =
  /^(?:(?:(?:vielen |besten )?danke? (?:und|&) )?(?:mit )?(?:(?:freundlich|best|herzlich|viel|lieb|schön|sonnig|kollegial)e[nmr]? )*gr(?:ü|ue|u)(?:ß|ss)(?:en?)?(?: (?:aus|nach) [\p{L} -]{2,30})?|mfg|[vl]g|hochachtungsvoll|(?:(?:many )?thanks (?:and|&) )?(?:with )?(?:(?:kind(?:est)?|best|warm(?:est)?) )?regards|best(?: wishes)?|cheers|(?:yours )?(?:sincerely|faithfully|truly)(?: yours)?|(?:bien )?cordialement|met vriendelijke groet(?:en)?|cordiali saluti)(?: ?[/|] ?[\p{L} /|]{3,60})?[,.!]?$/iu;
/** A closing only where a name follows. */
const THANKS = /^(?:(?:many )?thanks|thank you|(?:vielen |besten )?danke?)[,.!]?$/i;
const NAME = /^\p{Lu}[\p{L}.'-]*(?: \p{Lu}[\p{L}.'-]*){0,2}(?<!\p{Ll}{2}\.)$/u;
const DELIMITER = /^(?:--|sent from my \w+|von meinem [\w -]+ gesendet\.?|(?:get|gesendet von) outlook f.r \w+)$/i;
const POSTSCRIPT = /^(?:p\.? ?){1,2}s\b|^nachtrag\b/i;

export function isForwardSubject(subject: string): boolean {
  return FORWARD_SUBJECT.test(subject);
}

function startsHeaderBlock(lines: string[], index: number): boolean {
  if (!FROM_LINE.test(lines[index] ?? '')) return false;
  const block = lines.slice(index + 1, index + HEADER_BLOCK_LINES);
  return block.some((line) => DATE_LINE.test(line)) && block.some((line) => ADDRESSING_LINE.test(line));
}

/** How many lines the "On … wrote:" at this place takes, since clients wrap it. */
function attributionLength(lines: string[], index: number): number {
  const [line = '', next = ''] = lines.slice(index, index + 2);
  if (line.endsWith(':') && ATTRIBUTION.test(line)) return 1;
  return line && next.endsWith(':') && !ATTRIBUTION.test(next) && ATTRIBUTION.test(`${line} ${next}`) ? 2 : 0;
}

/** Lines behind `>` can alternate with answers. History without that mark runs to the end. */
function markHistory(lines: string[], history: SegmentRole): SegmentRole[] {
  const roles = lines.map((): SegmentRole => 'body');
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? '';
    if (FORWARD_NOTICE.test(line.replace(/^> ?/, ''))) return roles.fill('forwarded', index);
    if (REPLY_NOTICE.test(line) || startsHeaderBlock(lines, index)) return roles.fill(history, index);
    const length = line.startsWith('>') ? 0 : attributionLength(lines, index);
    const following = lines.slice(index + length, index + length + 3);
    if (length > 0 && !following.some((next) => next.startsWith('>'))) return roles.fill(history, index);
    if (length > 0 || /^>(?! ?=?\d+(?:[.,]\d+)? ?(?:%|kg|mm|st))/i.test(line)) {
      roles.fill('quoted', index, index + Math.max(length, 1));
    }
  }
  return roles;
}

function markSignature(lines: string[], roles: SegmentRole[]): void {
  const firstText = lines.findIndex(Boolean);
  const isOwn = (index: number): boolean => index > firstText && roles[index] === 'body';
  const isClosing = (line: string, index: number): boolean =>
    CLOSING.test(line) || (THANKS.test(line) && NAME.test(lines[index + 1] || lines[index + 2] || ''));
  const closing = lines.findLastIndex((line, index) => isOwn(index) && isClosing(line, index));
  let isSignature = false;
  lines.forEach((line, index) => {
    if (!isOwn(index)) isSignature = false;
    else if (index === closing || DELIMITER.test(line)) isSignature = true;
    else if (POSTSCRIPT.test(line)) isSignature = false;
    if (isSignature) roles[index] = 'signature';
  });
}

/** Parts a message's text into the sender's own words, the signature, and earlier or forwarded mail. */
export function findRoles(text: string, isForward: boolean): Stretch[] {
  const rawLines = text.split('\n');
  const lines = rawLines.map((line) => line.slice(0, MAX_CUE_LENGTH).trim());
  const roles = markHistory(lines, isForward ? 'forwarded' : 'quoted');
  markSignature(lines, roles);
  const stretches: Stretch[] = [];
  let start = 0;
  rawLines.forEach((line, index) => {
    const end = Math.min(text.length, start + line.length + 1);
    const role = roles[index] ?? 'body';
    const last = stretches.at(-1);
    if (last && (last.role === role || !lines[index])) last.end = end;
    else stretches.push({ role, start, end });
    start = end;
  });
  return stretches;
}
