import { resolve } from 'node:path';
import { readConfiguration } from '../operations/configuration.ts';
import type { RunningServer } from '../operations/start-server.ts';

function stopOnSignal(server: RunningServer): void {
  // The listeners stay, because `npm start` passes on a Ctrl+C that has reached this process already.
  const signalled = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  void signalled.then(server.stop).then(() => process.exit(0));
}

export async function runDemo(options: { data: string; port: number; reference?: string }): Promise<void> {
  const { startDemo } = await import('../demo/start-demo.ts');
  console.error('Starting the demo …');
  const demo = await startDemo({
    dataFolder: resolve(options.data),
    port: options.port,
    referenceFolder: options.reference,
  });
  stopOnSignal(demo);
  console.log(
    `\nOpen ${demo.link}\n\nIts data is in ${options.data}; delete that folder to start afresh. Stop with Ctrl+C.`,
  );
}

export async function runServe(options: { config: string }): Promise<void> {
  const configuration = readConfiguration(options.config);
  const server = await (await import('../operations/serve.ts')).serve(configuration);
  stopOnSignal(server);
  console.log(`Listening on ${configuration.tls ? 'https' : 'http'}://${configuration.host}:${server.port}`);
}
