import { Extraction, Part } from '../../../shared/extraction.ts';
import type { ExtractionInput } from '../extract-mail.ts';
import { MAX_ANSWER_BYTES, MAX_MAIL_MS } from '../limits.ts';
import type { Failure } from '../read-file.ts';
import type { ConfinedProcess } from './confine.ts';
import { createFrameReader, writeFrames } from './frames.ts';

export interface Request extends ExtractionInput {
  faults: Record<string, Failure>;
}

export interface Fault {
  status: Failure;
  /** The part that was being read, or null. */
  partId: string | null;
}

export interface ParserEvents<Job> {
  onAnswer(job: Job, extraction: Extraction): void;
  /** The current mail takes long, so those behind it are better read elsewhere. */
  onSlow(waiting: Job[]): void;
  /** The process is gone. The first of `jobs` was being read. */
  onEnd(jobs: Job[], fault: Fault): void;
}

/** A mail that takes longer than this no longer holds up others. */
const SLOW_MS = 1500;
/** How V8 and the kernel end a process that is out of memory. 134 is the abort on Windows. */
const OUT_OF_MEMORY: ReadonlySet<unknown> = new Set(['SIGABRT', 'SIGKILL', 'SIGSEGV', 'SIGTRAP', 'SIGILL', 134]);
const Progress = Part.shape.parentId;

/** One child, which reads the mails sent to it in order. Nothing that it says is believed unchecked. */
export class ParserProcess<Job extends { request: Request }> {
  readonly jobs: Job[] = [];
  readonly closed: Promise<void>;
  accepted = 0;
  isSlow = false;
  readonly #child: ConfinedProcess;
  readonly #events: ParserEvents<Job>;
  readonly #maxSilenceMs: number;
  #timers: NodeJS.Timeout[] = [];
  #partId: string | null = null;
  #hasEnded = false;
  #heard = 0;

  constructor(options: { child: ConfinedProcess; events: ParserEvents<Job>; maxSilenceMs: number }) {
    const { child } = options;
    this.#child = child;
    this.#events = options.events;
    this.#maxSilenceMs = options.maxSilenceMs;
    const readFrames = createFrameReader(MAX_ANSWER_BYTES, (frame) => this.#receive(JSON.parse(frame.toString())));
    child.stdout.on('data', (chunk: Buffer) => {
      try {
        readFrames(chunk);
      } catch (error) {
        this.#partId = null;
        this.end(error instanceof RangeError ? 'too_large' : 'corrupt');
      }
    });
    // A broken pipe is followed by `close`, which tells the cause.
    child.stdin.on('error', () => undefined);
    child.on('error', () => this.end('corrupt'));
    child.on('close', (code, signal) => this.end(OUT_OF_MEMORY.has(signal ?? code) ? 'too_large' : 'corrupt'));
    this.closed = new Promise((resolve) => child.on('exit', () => resolve()).on('error', () => resolve()));
    // While a mail is being read, its timers keep the program alive. An idle parser must not.
    for (const handle of [child, child.stdin, child.stdout]) (handle as Partial<NodeJS.RefCounted>).unref?.();
  }

  send(job: Job): void {
    const { bytes, ...options } = job.request;
    this.accepted++;
    if (this.jobs.push(job) === 1) this.#watchNext();
    writeFrames(this.#child.stdin, Buffer.from(JSON.stringify(options)), bytes);
  }

  end(status: Failure): void {
    if (this.#hasEnded) return;
    this.#hasEnded = true;
    this.#timers.forEach(clearTimeout);
    this.#child.ref();
    this.#child.kill('SIGKILL');
    this.#events.onEnd(this.jobs.splice(0), { status, partId: this.#partId });
  }

  #receive(answer: unknown): void {
    const [job] = this.jobs;
    if (this.#hasEnded || !job) throw new Error('The parser spoke unasked.');
    this.#heard++;
    if (answer === null || typeof answer === 'string') {
      this.#partId = Progress.parse(answer);
      this.#timers[0]?.refresh();
      return;
    }
    const extraction = Extraction.parse(answer);
    this.jobs.shift();
    this.#watchNext();
    this.#events.onAnswer(job, extraction);
  }

  /** The server itself may have been the busy one, so what waits in the pipe is read first. */
  #endIfSilent(): void {
    const heard = this.#heard;
    setImmediate(() => {
      if (this.#heard === heard) this.end('too_large');
    });
  }

  #watchNext(): void {
    this.#timers.forEach(clearTimeout);
    this.#partId = null;
    this.isSlow = false;
    if (this.jobs.length === 0) return;
    this.#timers = [
      setTimeout(() => this.#endIfSilent(), this.#maxSilenceMs),
      setTimeout(() => this.end('too_large'), MAX_MAIL_MS),
      setTimeout(() => {
        this.isSlow = true;
        this.#events.onSlow(this.jobs.slice(1));
      }, SLOW_MS),
    ];
  }
}
