import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { trainAnalyser } from './train-analyser.ts';

const outdir = 'dist/backend';
// A folder of its own, because it is all that the sandbox may read.
const parserOutdir = 'dist/parser';

// mailparser does not declare this itself, so its HTML converter and link finder would be loaded unused at each start.
const pruneMailparser: Plugin = {
  name: 'prune-mailparser',
  setup(bundler): void {
    bundler.onResolve({ filter: /^\.\/(?:mail|simple)-parser\.js$/ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path),
      sideEffects: false,
    }));
  },
};

// Bundled, because resolving and reading hundreds of modules would dominate each start of the CLI and of a parser.
const common: BuildOptions = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'esm',
  outdir,
  logLevel: 'warning',
  plugins: [pruneMailparser],
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
};

await Promise.all([outdir, parserOutdir].map((directory) => rm(directory, { recursive: true, force: true })));
await Promise.all([
  ...['default.cedar', 'schema.cedarschema'].map((name) =>
    cp(`backend/authorization/access/${name}`, `${outdir}/${name}`),
  ),
  cp('backend/store/migrations', `${outdir}/migrations`, { recursive: true }),
  build({
    ...common,
    entryPoints: { parser: 'backend/extraction/sandbox/child.ts' },
    outdir: parserOutdir,
    outExtension: { '.js': '.mjs' },
    splitting: true,
    minify: true,
  }),
  build({
    ...common,
    entryPoints: { cli: 'backend/cli/main.ts', index: 'backend/index.ts' },
    splitting: true,
    // These find their WebAssembly or optional native parts beside their own files.
    external: ['@electric-sql/pglite', '@cedar-policy/cedar-wasm', 'pg', 'pg-boss'],
  }),
]);
await trainAnalyser();
