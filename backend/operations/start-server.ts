import type { Hono } from 'hono';
import { openReaders } from '../cases/open-readers.ts';
import type { Service } from '../cases/service.ts';
import { type StartOptions, startService } from '../cases/start-service.ts';
import { type ListenOptions, listen } from '../http/listen.ts';
import { openStore, type Store } from '../store/store.ts';
import type { ModelSettings } from './model-settings.ts';

export interface ServerOptions extends Omit<StartOptions, 'store' | 'readers'> {
  databaseUrl?: string | undefined;
  model?: ModelSettings | undefined;
  listen: ListenOptions;
  prepare?(store: Store): Promise<void>;
  createApp(service: Service): Hono;
}

export interface RunningServer {
  port: number;
  stop(): Promise<void>;
}

/** Opens each part in turn, and closes them in reverse: at the end, or as soon as one fails to open. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const closers: (() => Promise<void>)[] = [];
  const stop = async (): Promise<void> => {
    for (const close of closers.splice(0).reverse()) await close();
  };
  try {
    const readers = await openReaders(options);
    closers.push(() => readers.extractor.close());
    const store = await openStore(options);
    closers.push(store.database.close);
    await options.prepare?.(store);
    const running = await startService({ ...options, store, readers });
    closers.push(running.stop);
    const { port, close } = await listen(options.createApp(running.service), options.listen);
    closers.push(close);
    return { port, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
