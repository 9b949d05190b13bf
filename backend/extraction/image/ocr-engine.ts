import { gunzipSync } from 'node:zlib';
import { createOCREngine, type OCREngine } from 'tesseract-wasm';
import { readAsset } from '../assets.ts';
import { type Box, transformBox } from '../pdf/geometry.ts';
import type { GreyImage } from '../pdf/raster.ts';
import { type Budget, UnreadablePart } from '../reader.ts';
import { children, descendants, textOf, type XmlElement } from '../xml/element.ts';
import { parseXml } from '../xml/parse-xml.ts';
import { findInk } from './tiles.ts';

/** In pixels. */
export interface OcrWord extends Box {
  text: string;
  /** From 0 to 100. */
  confidence: number;
  baseline: number;
  /** The line's height from descenders to ascenders. */
  size: number;
}

/** Stops a picture of noise, in which the engine keeps finding lines. Of CPU time, so that a busy machine reads the same. */
const MAX_OCR_MS = 30_000;
/** Tesseract's page segmentation modes. */
const LAYOUTS = { page: '3', scattered: '11' };

let loading: Promise<OCREngine> | undefined;

async function load(): Promise<OCREngine> {
  const engine = await createOCREngine({ wasmBinary: readAsset('tesseract') });
  engine.loadModel(gunzipSync(readAsset('ocrModel')));
  engine.setVariable('user_defined_dpi', '240');
  return engine;
}

/** The engine takes colour only. */
function toColour(
  { pixels, width: stride }: GreyImage,
  { left, top, right, bottom }: Box,
): Parameters<OCREngine['loadImage']>[0] {
  const [width, height] = [right - left, bottom - top];
  const colours = new Uint32Array(width * height);
  for (let y = top, at = 0; y < bottom; y++) {
    for (let x = left; x < right; x++) colours[at++] = 0xff000000 | ((pixels[y * stride + x] as number) * 0x010101);
  }
  return { data: new Uint8ClampedArray(colours.buffer), width, height };
}

export async function runOcr(image: GreyImage, layout: keyof typeof LAYOUTS, budget: Budget): Promise<OcrWord[]> {
  const region = findInk(image);
  if (!region) return [];
  budget.keepAlive?.();
  loading ??= load();
  try {
    const engine = await loading;
    engine.loadImage(toColour(image, region));
    engine.setVariable('tessedit_pageseg_mode', LAYOUTS[layout]);
    budget.keepAlive?.();
    const start = process.cpuUsage();
    const page = engine.getHOCR(() => {
      if (process.cpuUsage(start).user / 1000 > MAX_OCR_MS)
        throw new UnreadablePart('too_large', 'Reading the picture takes too long.');
      budget.keepAlive?.();
    });
    engine.clearImage();
    const lines = descendants(parseXml(Buffer.from(page)), 'p').flatMap((paragraph) => children(paragraph));
    return lines.flatMap((line) => readLine(line, region));
  } catch (error) {
    // The engine was left in the middle of its work.
    loading = undefined;
    throw error;
  }
}

/** hOCR keeps its figures in the title, as in `bbox 10 20 90 40; x_wconf 95`. */
function property({ attributes }: XmlElement, name: string): number[] {
  const entry = attributes.title?.split('; ').find((candidate) => candidate.startsWith(`${name} `));
  return entry?.split(' ').slice(1).map(Number) ?? [];
}

function readLine(line: XmlElement, region: Box): OcrWord[] {
  const boxOf = (element: XmlElement): Box => {
    const [left = 0, top = 0, right = 0, bottom = 0] = property(element, 'bbox');
    return transformBox([1, 0, 0, 1, region.left, region.top], left, top, right, bottom);
  };
  const { left, top, right, bottom } = boxOf(line);
  const [slope = 0, rise = 0] = property(line, 'baseline');
  const [size = bottom - top] = property(line, 'x_size');
  const baseline = bottom + rise + (slope * (right - left)) / 2;
  return children(line)
    .map((word) => ({
      ...boxOf(word),
      text: textOf(word).trim(),
      confidence: property(word, 'x_wconf')[0] ?? 0,
      size,
      baseline,
    }))
    .filter(({ text }) => text);
}
