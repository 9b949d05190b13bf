import type { Extraction } from '../../../shared/extraction.ts';
import { emptyExtraction } from '../empty-extraction.ts';
import type { ExtractionInput } from '../extract-mail.ts';
import { MAILS_PER_PARSER, MAX_FAULTS_PER_MAIL, MAX_INPUT_BYTES } from '../limits.ts';
import type { ConfinedProcess } from './confine.ts';
import { type Fault, ParserProcess, type Request } from './parser-process.ts';

interface Job {
  request: Request;
  resolve(extraction: Extraction): void;
  /** The parser whose answer counts. A job that waited behind a slow one was sent to more than one. */
  parser?: Parser;
}

type Parser = ParserProcess<Job>;

export interface PoolOptions {
  workers: number;
  maxSilenceMs: number;
  start(): ConfinedProcess;
}

/** Mails sent ahead, so that a parser need not wait while the server is busy with its last answer. */
const PIPELINE_DEPTH = 4;
/** A mail above this size gets a parser to itself. */
const LARGE_BYTES = 4 * 1024 * 1024;

function isLarge(job: Job | undefined): boolean {
  return (job?.request.bytes.length ?? 0) > LARGE_BYTES;
}

function isTiedUp(parser: Parser): boolean {
  return parser.isSlow || isLarge(parser.jobs[0]);
}

export class Pool {
  readonly #options: PoolOptions;
  readonly #parsers = new Set<Parser>();
  readonly #small: Job[] = [];
  readonly #large: Job[] = [];
  #isClosed = false;
  /** How often a parser crashed, hung or answered out of form. */
  faultCount = 0;

  constructor(options: PoolOptions) {
    this.#options = options;
    this.#start();
  }

  extract({ bytes, documentName }: ExtractionInput): Promise<Extraction> {
    if (bytes.length > MAX_INPUT_BYTES) return Promise.resolve(emptyExtraction('too_large'));
    return new Promise((resolve) => {
      const job = { request: { bytes, documentName, faults: {} }, resolve };
      this.#queueOf(job).push(job);
      this.#dispatch();
    });
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    const parsers = [...this.#parsers];
    for (const parser of parsers) parser.end('corrupt');
    await Promise.all(parsers.map((parser) => parser.closed));
  }

  #queueOf(job: Job): Job[] {
    return isLarge(job) ? this.#large : this.#small;
  }

  #start(): Parser {
    const parser: Parser = new ParserProcess<Job>({
      child: this.#options.start(),
      maxSilenceMs: this.#options.maxSilenceMs,
      events: {
        onAnswer: (job, extraction) => {
          if (job.parser === parser) job.resolve(extraction);
          if (parser.accepted >= MAILS_PER_PARSER && parser.jobs.length === 0) parser.end('corrupt');
          this.#dispatch();
        },
        onSlow: (waiting) => this.#takeBack(waiting, parser),
        onEnd: ([current, ...waiting], fault) => {
          this.#parsers.delete(parser);
          if (current && !this.#isClosed) this.faultCount++;
          const isRetried = current?.parser === parser && this.#blame(current, fault);
          this.#takeBack(isRetried ? [current, ...waiting] : waiting, parser);
        },
      },
    });
    this.#parsers.add(parser);
    return parser;
  }

  /** Notes the part at fault, and tells whether the mail is worth reading again without it. */
  #blame({ request, resolve }: Job, { status, partId }: Fault): boolean {
    if (partId === null || partId in request.faults || Object.keys(request.faults).length >= MAX_FAULTS_PER_MAIL) {
      resolve(emptyExtraction(status));
      return false;
    }
    request.faults[partId] = status;
    return true;
  }

  #takeBack(jobs: Job[], parser: Parser): void {
    for (const job of jobs.filter((candidate) => candidate.parser === parser).reverse()) {
      job.parser = undefined;
      this.#queueOf(job).unshift(job);
    }
    this.#dispatch();
  }

  /** When all parsers are tied up by long work, one more is started for small mail. */
  #choose(job: Job): Parser | undefined {
    const { workers } = this.#options;
    const all = [...this.#parsers];
    const tiedUp = all.filter(isTiedUp).length;
    if (isLarge(job) && tiedUp >= workers) return undefined;
    const [best] = all
      .filter((parser) => !isTiedUp(parser) && parser.accepted < MAILS_PER_PARSER)
      .sort((first, second) => first.jobs.length - second.jobs.length);
    if (best?.jobs.length === 0) return best;
    if (all.length < workers || (all.length === workers && (tiedUp > 0 ? !best : isLarge(job)))) return this.#start();
    return best && !isLarge(job) && best.jobs.length < PIPELINE_DEPTH ? best : undefined;
  }

  #dispatch(): void {
    for (const queue of [this.#large, this.#small]) {
      if (this.#isClosed) for (const job of queue.splice(0)) job.resolve(emptyExtraction('corrupt'));
      for (let job = queue[0]; job; job = queue[0]) {
        try {
          job.parser = this.#choose(job);
        } catch {
          // The system refuses a new process. The mail stops, and the next one tries again.
          this.faultCount++;
          queue.shift()?.resolve(emptyExtraction('corrupt'));
          continue;
        }
        if (!job.parser) break;
        queue.shift();
        job.parser.send(job);
      }
    }
  }
}
