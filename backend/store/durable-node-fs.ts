import fs from 'node:fs';
import { NodeFS } from '@electric-sql/pglite/nodefs';

const EIO = 29;

interface EmscriptenStream {
  /** Node's descriptor; a folder has none. */
  nfd?: number;
  node: unknown;
}

interface EmscriptenNodeFs {
  realPath(node: unknown): string;
  stream_ops: { fsync?: (stream: EmscriptenStream) => number };
}

function fsyncStream(stream: EmscriptenStream, nodeFs: EmscriptenNodeFs): void {
  if (stream.nfd !== undefined) {
    fs.fsyncSync(stream.nfd);
  } else if (process.platform !== 'win32') {
    const folder = fs.openSync(nodeFs.realPath(stream.node), 'r');
    try {
      fs.fsyncSync(folder);
    } finally {
      fs.closeSync(folder);
    }
  }
}

/** PGlite's own file system drops PostgreSQL's fsync calls, so a power cut would lose acknowledged commits. */
export class DurableNodeFs extends NodeFS {
  override async init(...parameters: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...parameters);
    const forwardFsync = (module: object): void => {
      const nodeFs = (module as { NODEFS: EmscriptenNodeFs }).NODEFS;
      nodeFs.stream_ops.fsync = (stream) => {
        try {
          fsyncStream(stream, nodeFs);
          return 0;
        } catch {
          return EIO;
        }
      };
    };
    return { emscriptenOpts: { ...emscriptenOpts, preRun: [...(emscriptenOpts.preRun ?? []), forwardFsync] } };
  }
}
