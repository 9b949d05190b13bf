import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { trainAnalyser } from './train-analyser.ts';

const outdir = 'dist/backend';
// A folder of its own, because it is all that the sandbox may read.
const parserOutdir = 'dist/parser';

// Both libraries would otherwise have code parsed at each start that nothing here calls.
const pruneLibraries: Plugin = {
  name: 'prune-libraries',
  setup(bundler): void {
    // mailparser's HTML converter and link finder.
    bundler.onResolve({ filter: /^\.\/(?:mail|simple)-parser\.js$/ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path),
      sideEffects: false,
    }));
    // zod's messages in fifty languages.
    bundler.onLoad({ filter: /zod[/\\]v4[/\\]locales[/\\]index\.js$/ }, () => ({
      contents: "export { default as en } from './en.js';",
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
  plugins: [pruneLibraries],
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
    // Names stay, for the positions in the server's log.
    minifySyntax: true,
    minifyWhitespace: true,
    splitting: true,
    // These find their WebAssembly or optional native parts beside their own files.
    external: ['@electric-sql/pglite', '@cedar-policy/cedar-wasm', 'pg', 'pg-boss'],
  }),
]);
await trainAnalyser();
