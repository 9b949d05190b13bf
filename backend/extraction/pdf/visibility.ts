import type { PdfPage } from './document.ts';
import { area, type Box, enclose, sharedArea, touches, widen } from './geometry.ts';
import { ALPHANUMERIC, type Glyph, type TextRun } from './glyphs.ts';
import { type Comparison, faultOf, type Ink, MIN_CONTRAST, measureInk } from './ink.ts';
import { findOverlaps, garbles } from './overlaps.ts';
import { type PageObject, paintOf } from './page-objects.ts';
import { render, without } from './raster.ts';

/** In points. The smallest print on real invoices has five. */
const MIN_SIZE = 3.9;
const MIN_EM_WIDTH = 2;
/** Pixels a point, at which small print is still legible. */
const SCALE = 2;
/** Stops a huge page from exhausting the memory. */
const MAX_PIXELS = 4_000_000;
const CLOSE_PIXELS_PER_EM = 40;
/** Stops a page of countless doubtful scraps from costing two drawings each. The rest is withheld. */
const MAX_CLOSE_LOOKS = 2000;
/** In points. Glyphs are drawn at whole pixels, so a thin one can miss its own box. */
const SLACK = 0.5;
const STROKE_MODE = 1;
const INVISIBLE_MODES = [3, 7];

const shownPixels = new Uint8Array(MAX_PIXELS);
const backgroundPixels = new Uint8Array(MAX_PIXELS);

/** Gets each glyph that can be seen, with the pictures that show it, which last only for the call. */
export type InkListener = (glyph: Glyph, ink: Ink, comparison: Comparison) => void;

/**
 * Sets `hiddenBy` on each glyph that a reader does not see. The page is drawn once, and again without text only where
 * graphics touch the text. A glyph that this leaves in doubt is drawn enlarged, with and without its own text object.
 */
export function judgeVisibility(page: PdfPage, runs: TextRun[], objects: PageObject[], onInk: InkListener): void {
  const scale = Math.min(SCALE, Math.sqrt(MAX_PIXELS / area(page.box)));
  for (const run of runs) hideByDeclaration(page, run, scale);
  const graphics = adoptTwins(runs, objects);
  const drawn = runs.filter((run) => run.glyphs.some((glyph) => !glyph.hiddenBy));
  if (drawn.length === 0) return;

  const touched = drawn.filter((run) => graphics.some((graphic) => touches(graphic, run.box)));
  const onGraphics = new Set(touched);
  // Left out, a logo need not even be decoded.
  const apart = graphics.filter((graphic) => !touched.some((run) => touches(graphic, run.box)));
  const onPaper: Comparison = {
    shown: without(page, handlesOf(apart), () => render(page, boxOf(drawn), scale, { into: shownPixels })),
  };
  const switchedOff = [...handlesOf(apart), ...runs.flatMap((run) => run.handles)];
  const onBackground: Comparison = { ...onPaper };
  if (onGraphics.size > 0) {
    onBackground.background = without(page, switchedOff, () =>
      render(page, boxOf(touched), scale, { into: backgroundPixels }),
    );
  }

  const overlaps = findOverlaps(drawn);
  let closeLooks = 0;
  for (const run of drawn) {
    const doubtful = glance(page, run, onGraphics.has(run) ? onBackground : onPaper, overlaps, onInk);
    if (doubtful.length === 0) continue;
    if (++closeLooks <= MAX_CLOSE_LOOKS) lookClosely(page, run, doubtful, onInk);
    else for (const glyph of doubtful) glyph.hiddenBy = 'overprinted';
  }
  const garbled = [...overlaps].filter(
    ([glyph, others]) => !glyph.hiddenBy && others.some((other) => !other.hiddenBy && garbles(glyph, other)),
  );
  for (const [glyph] of garbled) glyph.hiddenBy = 'overprinted';
}

function handlesOf(objects: readonly PageObject[]): number[] {
  return objects.map((object) => object.handle);
}

function boxOf(runs: readonly TextRun[]): Box {
  return widen(enclose(runs.map((run) => run.box)), 2 * SLACK);
}

function hideByDeclaration(page: PdfPage, run: TextRun, scale: number): void {
  // A poster is looked at from further away, or shrunk to fit the screen.
  const shrinking = Math.min(1, 2 * scale);
  const invisible = INVISIBLE_MODES.includes(page.pdfium.call.FPDFTextObj_GetTextRenderMode(run.handle));
  const tiny = !(run.size * shrinking >= MIN_SIZE && run.width * shrinking >= MIN_EM_WIDTH);
  for (const glyph of run.glyphs) {
    if (invisible) glyph.hiddenBy = 'invisible_mode';
    else if (tiny) glyph.hiddenBy = 'tiny_text';
    else if (!(area(glyph) > 0)) glyph.hiddenBy = 'not_painted';
    else if (sharedArea(glyph, page.box) < 0.6 * area(glyph)) glyph.hiddenBy = 'off_page';
  }
}

/**
 * PDFium lists text that is drawn twice only once. Each such twin joins its run; all other objects without listed
 * characters are returned as graphics.
 */
function adoptTwins(runs: readonly TextRun[], objects: readonly PageObject[]): PageObject[] {
  const listed = new Set(runs.map((run) => run.handle));
  return objects.filter((object) => {
    if (object.kind !== 'text') return true;
    if (listed.has(object.handle) || area(object) === 0) return false;
    const twin = runs.find(({ box }) => sharedArea(box, object) > 0.6 * Math.max(area(box), area(object)));
    twin?.handles.push(object.handle);
    return !twin;
  });
}

/** Settles the glyphs that are plainly there or plainly absent, and returns the others. */
function glance(
  { pdfium }: PdfPage,
  run: TextRun,
  comparison: Comparison,
  overlaps: ReadonlyMap<Glyph, unknown>,
  onInk: InkListener,
): Glyph[] {
  const stroked = pdfium.call.FPDFTextObj_GetTextRenderMode(run.handle) === STROKE_MODE;
  const { grey, opacity } = paintOf(pdfium, run.handle, stroked ? 'stroke' : 'fill');
  const doubtful: Glyph[] = [];
  for (const glyph of run.glyphs) {
    if (glyph.hiddenBy) continue;
    const ink = measureInk(comparison, glyph);
    // Ink that the glyph's own colour cannot have made may be a neighbour's.
    const stands = Math.abs(grey - ink.paper) * opacity >= MIN_CONTRAST;
    if (overlaps.has(glyph)) doubtful.push(glyph);
    else if (stands && !faultOf(ink)) onInk(glyph, ink, comparison);
    else if (!ALPHANUMERIC.test(glyph.text) || measureInk(comparison, widen(glyph, SLACK)).peak > 0)
      doubtful.push(glyph);
    else glyph.hiddenBy = stands ? 'not_painted' : 'no_contrast';
  }
  if (doubtful.length === 0 || run.glyphs.some((glyph) => !glyph.hiddenBy && ALPHANUMERIC.test(glyph.text))) {
    return doubtful;
  }
  // Punctuation among letters that are all hidden goes with them.
  const reason = run.glyphs.find((glyph) => glyph.hiddenBy)?.hiddenBy;
  if (!reason) return doubtful;
  for (const glyph of doubtful) glyph.hiddenBy = reason;
  return [];
}

/** The glyphs, all of one run, enlarged: as shown, and without that run. */
export function enlarge(page: PdfPage, run: TextRun, glyphs: readonly Glyph[]): Comparison {
  const region = widen(enclose(glyphs), 1);
  const scale = Math.min(CLOSE_PIXELS_PER_EM / run.size, Math.sqrt(MAX_PIXELS / area(region)));
  const draw = (): Comparison['shown'] => render(page, region, scale);
  return { shown: draw(), background: without(page, run.handles, draw) };
}

function lookClosely(page: PdfPage, run: TextRun, glyphs: readonly Glyph[], onInk: InkListener): void {
  const comparison = enlarge(page, run, glyphs);
  const { grey } = paintOf(page.pdfium, run.handle, 'fill');
  const signs = new Map<Glyph, Ink>();
  for (const glyph of glyphs) {
    const ink = measureInk(comparison, glyph);
    glyph.hiddenBy = faultOf(ink);
    if (!glyph.hiddenBy) onInk(glyph, ink, comparison);
    else if (!ALPHANUMERIC.test(glyph.text)) signs.set(glyph, ink);
  }
  // A hyphen or comma amid visible text can vanish in a rule that runs through the line.
  const inRule = [...signs].filter(([glyph, { darkest }]) => {
    const index = run.glyphs.indexOf(glyph);
    const neighbours = [run.glyphs[index - 1], run.glyphs[index + 1]];
    return neighbours.some(
      (other) => other && !other.hiddenBy && (other.crossed || Math.abs(darkest - grey) < MIN_CONTRAST),
    );
  });
  for (const [glyph] of inRule) glyph.hiddenBy = undefined;
}
