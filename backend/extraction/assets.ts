import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/** The data files that readers need, each as a path that `require.resolve` finds. The sandbox may read no others. */
const ASSETS = {
  pdfium: '@embedpdf/pdfium/pdfium.wasm',
} as const;

export type AssetPaths = Record<keyof typeof ASSETS, string>;

let paths: AssetPaths | undefined;

export function locateAssets(): AssetPaths {
  paths ??= Object.fromEntries(
    Object.entries(ASSETS).map(([name, specifier]) => [name, createRequire(import.meta.url).resolve(specifier)]),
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
