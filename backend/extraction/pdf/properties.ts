import type { HiddenText } from '../reader.ts';
import type { PdfDocument } from './document.ts';
import { readXmp } from './xmp.ts';

/** Stops an outline that is endless or leads in a circle. */
const MAX_BOOKMARKS = 5000;
const TECHNICAL_KEYS = /^(?:CreationDate|ModDate|Trapped)$/;
/** Programs name themselves here, with addresses and version numbers. A sentence is longer. */
const PROGRAM_KEYS = /^(?:Producer|Creator|PTEX\.Fullbanner)$/;
const PLAIN_WORD = /(?<!\S)\p{L}{2,30}(?!\S)/gu;
const MAX_PROGRAM_WORDS = 5;

function readInformation({ pdfium, handle }: PdfDocument): string[] {
  const { call } = pdfium;
  const texts: string[] = [];
  for (let index = 0, count = call.EPDF_GetMetaKeyCount(handle, 0); index < count; index++) {
    const key = pdfium.fetchText(
      (pointer, length) => call.EPDF_GetMetaKeyName(handle, index, 0, pointer, length),
      'utf8',
    );
    if (TECHNICAL_KEYS.test(key)) continue;
    const text = pdfium.withString(key, (name) =>
      pdfium.fetchText((pointer, length) => call.FPDF_GetMetaText(handle, name, pointer, length)),
    );
    if (!PROGRAM_KEYS.test(key) || (text.match(PLAIN_WORD)?.length ?? 0) > MAX_PROGRAM_WORDS) texts.push(text);
  }
  return texts;
}

function readOutline({ pdfium, handle }: PdfDocument): string[] {
  const { call } = pdfium;
  const titles: string[] = [];
  const pending = [call.FPDFBookmark_GetFirstChild(handle, 0)];
  while (pending.length > 0 && titles.length < MAX_BOOKMARKS) {
    const bookmark = pending.pop();
    if (!bookmark) continue;
    titles.push(pdfium.fetchText((pointer, length) => call.FPDFBookmark_GetTitle(bookmark, pointer, length)));
    pending.push(call.FPDFBookmark_GetNextSibling(handle, bookmark), call.FPDFBookmark_GetFirstChild(handle, bookmark));
  }
  return titles;
}

/** The document's information dictionary, XMP and outline. */
export function readProperties(document: PdfDocument, bytes: Buffer): HiddenText[] {
  const withhold = (technique: string, texts: string[]): HiddenText[] =>
    [...new Set(texts)].filter((text) => text.trim()).map((text) => ({ text, technique, visibility: 'hidden' }));
  return [
    ...withhold('metadata', [...readInformation(document), ...readXmp(bytes)]),
    ...withhold('outline', readOutline(document)),
  ];
}
