import type { Page } from '@playwright/test';
import { MARKER, OTHER_MARKER } from './html-oracle-cases.ts';

const ADDRESS = 'https://oracle.example/';
const TILE = { width: 120, height: 48 };
const [COLUMNS, ROWS] = [10, 5];
export const BATCH_SIZE = COLUMNS * ROWS;
/** A pixel counts as painted if a channel changes by more than this when the marker's digits do. */
const LEAST_CHANGE = 12;
const LEAST_PIXELS = 6;

/** Each document gets a frame as large as a reading pane, of which a tile shows the part around the marker. */
export async function prepare(page: Page) {
  await page.setViewportSize({ width: COLUMNS * TILE.width, height: ROWS * TILE.height });
  const frame =
    '<iframe sandbox="allow-same-origin" style="position:absolute;border:0;background:#fff;height:600px"></iframe>';
  const tile = `<div style="position:relative;float:left;overflow:hidden;width:${TILE.width}px;height:${TILE.height}px">${frame}</div>`;
  const body = `<!DOCTYPE html><body style="margin:0;overflow:hidden">${tile.repeat(BATCH_SIZE)}`;
  // Chromium darkens about:blank in dark mode, so the page gets an address. No request leaves the browser.
  await page.route('**/*', (route) =>
    route.request().url() === ADDRESS ? route.fulfill({ contentType: 'text/html', body }) : route.abort(),
  );
  await page.goto(ADDRESS);
}

async function showDocuments({ sources, width, marker }: { sources: string[]; width: number; marker: string }) {
  const frames = [...document.querySelectorAll('iframe')];
  for (const [index, frame] of frames.entries()) {
    frame.style.width = `${width}px`;
    // The link colour outlives a document's content unless its attribute is removed.
    frame.contentDocument?.body?.removeAttribute('link');
    frame.contentDocument?.open();
    frame.contentDocument?.write(sources[index] ?? '');
    frame.contentDocument?.close();
  }
  const pictures = frames.flatMap((frame) => [...(frame.contentDocument?.images ?? [])]);
  await Promise.allSettled(pictures.map((picture) => picture.decode()));
  const ranges = frames.map((frame) => {
    const inner = frame.contentDocument as Document;
    const walker = inner.createTreeWalker(inner, NodeFilter.SHOW_TEXT);
    while (walker.nextNode() && !walker.currentNode.nodeValue?.includes(marker));
    const start = walker.currentNode.nodeValue?.indexOf(marker) ?? -1;
    if (start < 0) return undefined;
    const range = inner.createRange();
    range.setStart(walker.currentNode, start);
    range.setEnd(walker.currentNode, start + marker.length);
    return range;
  });
  // The reader may scroll the page to the marker, but no box inside it.
  const corners = ranges.map((range, index) => {
    const box = range?.getBoundingClientRect();
    if (box) frames[index]?.contentWindow?.scrollBy(box.left - 50, box.top + box.height / 2 - 100);
    return range?.getBoundingClientRect();
  });
  for (const [index, frame] of frames.entries()) {
    const box = corners[index];
    frame.style.left = `${-Math.round((box?.left ?? 0) - 4)}px`;
    frame.style.top = `${-Math.round(box ? box.top + box.height / 2 - 24 : 0)}px`;
  }
  Object.assign(window, { ranges });
}

function exchangeMarkers(replacement: string) {
  for (const range of (window as unknown as { ranges: (Range | undefined)[] }).ranges) {
    (range?.startContainer as Text | undefined)?.replaceData(range?.startOffset ?? 0, replacement.length, replacement);
  }
}

async function countChanges({ shots, tile, leastChange }: { shots: string[]; tile: typeof TILE; leastChange: number }) {
  const [first, second] = await Promise.all(
    shots.map(async (shot) => {
      const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(shot), (byte) => byte.charCodeAt(0))]));
      const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext(
        '2d',
      ) as OffscreenCanvasRenderingContext2D;
      context.drawImage(bitmap, 0, 0);
      return context.getImageData(0, 0, bitmap.width, bitmap.height);
    }),
  );
  const { width, data } = first as ImageData;
  const other = (second as ImageData).data;
  const counts: Record<number, number> = {};
  for (let pixel = 0; pixel < data.length / 4; pixel++) {
    const differs = (channel: number) =>
      Math.abs((data[pixel * 4 + channel] ?? 0) - (other[pixel * 4 + channel] ?? 0)) > leastChange;
    if (!differs(0) && !differs(1) && !differs(2)) continue;
    const index =
      Math.floor(pixel / width / tile.height) * (width / tile.width) + Math.floor((pixel % width) / tile.width);
    counts[index] = (counts[index] ?? 0) + 1;
  }
  return counts;
}

/** Whether Chromium paints each document's marker: whether the screen changes when its digits do. */
export async function findPainted(page: Page, sources: string[], width: number) {
  await page.evaluate(showDocuments, { sources, width, marker: MARKER });
  const before = await page.screenshot({ caret: 'initial' });
  await page.evaluate(exchangeMarkers, OTHER_MARKER);
  const shots = [before, await page.screenshot({ caret: 'initial' })].map((shot) => shot.toString('base64'));
  const counts = await page.evaluate(countChanges, { shots, tile: TILE, leastChange: LEAST_CHANGE });
  return sources.map((_, index) => (counts[index] ?? 0) >= LEAST_PIXELS);
}
