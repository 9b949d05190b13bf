import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** The data files that readers need, each as a path that `require.resolve` finds. The sandbox may read no others. */
const ASSETS = {
  pdfium: '@embedpdf/pdfium/pdfium.wasm',
  // The package does not export its WebAssembly, which lies beside its entry point.
  tesseract: { beside: 'tesseract-wasm', name: 'tesseract-core.wasm' },
  // The German model reads English as well, and a second one would double the time.
  ocrModel: '@tesseract.js-data/deu/4.0.0_best_int/deu.traineddata.gz',
} as const;

export type AssetPaths = Record<keyof typeof ASSETS, string>;

let paths: AssetPaths | undefined;

function locate(asset: (typeof ASSETS)[keyof typeof ASSETS]): string {
  const { resolve } = createRequire(import.meta.url);
  return typeof asset === 'string' ? resolve(asset) : join(dirname(resolve(asset.beside)), asset.name);
}

export function locateAssets(): AssetPaths {
  paths ??= Object.fromEntries(
    Object.entries(ASSETS).map(([name, specifier]) => [name, locate(specifier)]),
  ) as AssetPaths;
  return paths;
}

/** The sandbox may not search node_modules, so it is told the paths. */
export function adoptAssets(located: AssetPaths): void {
  paths = located;
}

export function readAsset(name: keyof AssetPaths): Buffer {
  return readFileSync(locateAssets()[name]);
}
