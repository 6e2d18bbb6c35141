// Runs one search at a time.
//
// A busy worker hears no message, and shared memory needs headers that a static host does not
// send. Ending the worker would lose its table, and Chromium lets an ended worker run on for two
// seconds. So the page stops a search by revoking a blob's address, which the search keeps reading.
import * as glue from 'modules/inarow_engine_module_bg.js';
import { instantiate } from './instantiate';
import type { FromEngine, ToEngine } from './protocol';

const POLL_MS = 40;

let engine: glue.EngineModule;
let hasBook = false;

function tell(message: FromEngine): void {
  postMessage(message);
}

function canRead(address: string): boolean {
  const request = new XMLHttpRequest();
  try {
    request.open('GET', address, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

/** A host's own policy may forbid it. The page then ends the worker to stop a search. */
const canPoll = canRead(URL.createObjectURL(new Blob(['.'])));

/** What the module calls during one search. */
class SearchHost {
  lacksBook = false;
  #isStopped = false;
  #nextPoll = 0;
  /** A search that lacked the book is run again, and must not report anything twice. */
  readonly #told = new Set<string>();

  constructor(
    readonly search: string,
    readonly wanted: string,
  ) {}

  run(): void {
    Object.assign(globalThis, { searchHost: this });
    this.lacksBook = false;
    this.#nextPoll = performance.now() + POLL_MS;
    engine.run(this.search);
    tell({ kind: this.lacksBook ? 'needs-book' : 'ended' });
  }

  isStopped(): boolean {
    if (canPoll && !this.#isStopped && performance.now() >= this.#nextPoll) {
      this.#isStopped = !canRead(this.wanted);
      this.#nextPoll = performance.now() + POLL_MS;
    }
    return this.#isStopped || this.lacksBook;
  }

  missBook(): void {
    this.lacksBook = true;
  }

  report(finding: string): void {
    if (this.#isStopped || this.lacksBook || this.#told.has(finding)) return;
    if (!hasBook) this.#told.add(finding);
    tell({ kind: 'found', finding });
  }
}

let last: SearchHost | undefined;

addEventListener('message', ({ data }: MessageEvent<ToEngine>) => {
  if (data.kind === 'start') {
    instantiate(data.module, glue, { './inarow_engine_module_bg.js': glue });
    engine = new glue.EngineModule();
    tell({ kind: 'ready', canPoll });
  } else if (data.kind === 'book') {
    engine.takeBook(new Uint8Array(data.bytes));
    hasBook = true;
  } else {
    if (last?.wanted !== data.wanted) last = new SearchHost(data.search, data.wanted);
    last.run();
  }
});
