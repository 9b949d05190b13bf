import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

function pathOf(relative: string): string {
  return fileURLToPath(new URL(relative, import.meta.url));
}

export default defineConfig({
  root: pathOf('addin'),
  build: {
    outDir: pathOf('dist/addin'),
    emptyOutDir: true,
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: {
      // Fluent marks each of its modules "use client", which means nothing without server rendering.
      checks: { moduleLevelDirective: false },
      input: {
        taskpane: pathOf('addin/taskpane/index.html'),
        'demo/mailbox': pathOf('addin/demo/index.html'),
        'demo/pane': pathOf('addin/demo/pane/index.html'),
      },
      // What only the demo needs goes under demo/, which `schleuse serve` does not serve.
      output: {
        entryFileNames: ({ name }) => `${name.startsWith('demo/') ? '' : 'assets/'}[name]-[hash].js`,
        assetFileNames: ({ names }) => `${names[0]?.endsWith('.eml') ? 'demo' : 'assets'}/[name]-[hash][extname]`,
      },
    },
  },
});
