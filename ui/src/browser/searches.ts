// The engines' worker, as the page sees it. Searches take turns, so that they share its tables.
import engineAddress from 'modules/inarow_engine_module_bg.wasm?url';
import bookAddress from '../../../crates/engine/data/four-7x6.book?url';
import type { Ticket } from '../generated/browser';
import { downloadPatiently, RETRY_MS } from './download';
import EngineWorker from './engine.worker?worker';
import type { FromEngine, ToEngine } from './protocol';
import { browser } from './state.svelte';

/** A worker that has not stopped by then is replaced. */
const STOP_PATIENCE_MS = 5000;

interface Job {
  ticket: Ticket;
  search: string;
  wanted: string;
  needsBook: boolean;
}

export class Searches {
  readonly #report: (ticket: Ticket, finding: string) => void;
  #waiting: Job[] = [];
  #running: Job | undefined;
  /** Set while the running search has been told to stop. */
  #stopping: ReturnType<typeof setTimeout> | undefined;
  #worker: Worker | undefined;
  #patience = STOP_PATIENCE_MS;
  #module: WebAssembly.Module | undefined;
  #book: ArrayBuffer | undefined;

  constructor(report: (ticket: Ticket, finding: string) => void) {
    this.#report = report;
  }

  async loadEngines(): Promise<void> {
    this.#module = await WebAssembly.compile(await downloadPatiently(engineAddress));
    this.#replaceWorker();
  }

  /** Only a search that turns out to need the book waits for it. */
  async loadBook(): Promise<void> {
    this.#book = await downloadPatiently(bookAddress);
    this.#passBook();
  }

  start(ticket: Ticket, search: string): void {
    const wanted = URL.createObjectURL(new Blob(['.']));
    this.#waiting.push({ ticket, search, wanted, needsBook: false });
    this.#next();
  }

  stop(ticket: Ticket): void {
    const job = [this.#running, ...this.#waiting].find((it) => it?.ticket === ticket);
    if (!job) return;
    URL.revokeObjectURL(job.wanted);
    this.#waiting = this.#waiting.filter((other) => other !== job);
    if (job === this.#running)
      this.#stopping = setTimeout(() => this.#replaceWorker(), this.#patience);
    this.#next();
  }

  #tell(message: ToEngine): void {
    this.#worker?.postMessage(message);
  }

  /** A panic leaves the module unusable. As in the window, its search then gets no answer. */
  #replaceWorker(): void {
    if (!this.#module) return;
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    const worker = new EngineWorker();
    this.#worker = undefined;
    // Until it is ready, an error means that its script has not come.
    worker.onerror = () => setTimeout(() => this.#replaceWorker(), RETRY_MS);
    worker.onmessage = ({ data: ready }: MessageEvent<FromEngine>) => {
      if (ready.kind === 'ready' && !ready.canPoll) this.#patience = 0;
      worker.onerror = () => this.#replaceWorker();
      worker.onmessage = ({ data }: MessageEvent<FromEngine>) => this.#hear(data);
      this.#worker = worker;
      this.#passBook();
    };
    worker.postMessage({ kind: 'start', module: this.#module } satisfies ToEngine);
    this.#hear({ kind: 'ended' });
  }

  #passBook(): void {
    if (this.#book) this.#tell({ kind: 'book', bytes: this.#book });
    this.#next();
  }

  #hear(message: FromEngine): void {
    const job = this.#running;
    if (!job) return;
    if (message.kind === 'found') return this.#report(job.ticket, message.finding);
    if (message.kind === 'needs-book' && this.#stopping === undefined) {
      this.#waiting.unshift({ ...job, needsBook: true });
    } else {
      URL.revokeObjectURL(job.wanted);
    }
    clearTimeout(this.#stopping);
    this.#running = this.#stopping = undefined;
    this.#next();
  }

  #next(): void {
    const job = this.#waiting.find(({ needsBook }) => this.#book ?? !needsBook);
    if (job && !this.#running && this.#worker) {
      this.#running = job;
      this.#waiting = this.#waiting.filter((other) => other !== job);
      this.#tell({ kind: 'search', search: job.search, wanted: job.wanted });
    }
    browser.awaitsEngines = !this.#running && this.#waiting.length > 0;
  }
}
