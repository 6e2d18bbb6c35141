// Carries out the core's effects in a page, as crates/app does natively.
import firstAddress from 'modules/core-first.wasm?url';
import restAddress from 'modules/core-rest.wasm?url';
import type { Runtime, Vibration } from '../gateway';
import type { Output, Ticket } from '../generated/browser';
import type { AppError, Snapshot } from '../generated/types';
import CoreWorker from './core.worker?worker';
import { download, downloadPatiently } from './download';
import { chooseFile, Exports, onDrop } from './files';
import { askToPersist, learnPersistence } from './persistence';
import type { FromCore, ToCore } from './protocol';
import { Searches } from './searches';
import { Sockets } from './sockets';
import { browser } from './state.svelte';
import { Store } from './store';

const VIBRATIONS_MS = { tap: [10], success: [20, 60, 40], warning: [40] };

interface Listener {
  /** A command has been carried out. */
  done(name: string, args: Record<string, unknown>): void;
  /** This tab writes no more, because another has the data or because the core has failed. */
  ended(why: 'other-tab' | 'failed'): void;
}

/** JSON may hold half of a surrogate pair, but Rust's text may not. */
function wellFormed(_: string, value: unknown): unknown {
  return typeof value === 'string' ? value.replace(/\p{Surrogate}/gu, '\ufffd') : value;
}

function whenVisible(): Promise<unknown> {
  return new Promise((resolve) => {
    if (document.hidden) document.addEventListener('visibilitychange', resolve, { once: true });
    else resolve(null);
  });
}

export class BrowserRuntime implements Runtime {
  readonly #searches = new Searches((ticket, finding) =>
    this.#tell({ kind: 'found', ticket, finding }),
  );
  readonly #listener: Listener;
  readonly #core = new CoreWorker();
  readonly #store = new Store(() => this.#end('other-tab'));
  readonly #sockets = new Sockets((input) => this.#tell(input));
  readonly #exports = new Exports();
  readonly #replies = new Map<Ticket, (error: AppError | null) => void>();
  readonly #receivers: ((snapshot: Snapshot) => void)[] = [];
  #tickets = 0;
  #snapshot: Snapshot | undefined;
  /** The chooser that the running command opened ahead of the core's wish. */
  #choice: Promise<File> | undefined;

  constructor(listener: Listener) {
    this.#listener = listener;
    this.#core.onmessage = ({ data }: MessageEvent<FromCore>) => this.#hear(data);
    this.#core.onerror = () => {
      this.#core.terminate();
      this.#end('failed');
    };
  }

  async launch(): Promise<void> {
    const first = await WebAssembly.compile(await download(firstAddress));
    this.#tell({ kind: 'start', first, restAddress, address: location.origin + location.pathname });
    // A tab that opens in the background leaves the data to the one that is being played in.
    await whenVisible();
    if (await this.#store.open()) void learnPersistence();
    else browser.storage = 'refused';
    onDrop((file) => this.#tell({ kind: 'file', file, wasAskedFor: false }));
  }

  /** Downloads what the first move does not need. The book is the largest, and comes last. */
  async loadTheRest(): Promise<void> {
    const core = async (): Promise<void> => {
      const module = await WebAssembly.compile(await downloadPatiently(restAddress));
      this.#tell({ kind: 'rest', module });
    };
    await Promise.all([core(), this.#searches.loadEngines()]);
    await this.#searches.loadBook();
  }

  send(name: string, args: Record<string, unknown>): Promise<Snapshot> {
    // Safari opens a chooser only during the tap itself.
    const choice = name === 'open' && args.text === null ? chooseFile() : undefined;
    this.#choice = choice ?? this.#choice;
    const ticket = ++this.#tickets;
    // A copy, since Svelte's state cannot be posted.
    const plain = JSON.parse(JSON.stringify(args, wellFormed)) as Record<string, unknown>;
    this.#tell({ kind: 'command', ticket, name, args: plain });
    return new Promise((resolve, reject) => {
      this.#replies.set(ticket, (error) => {
        if (choice) this.#choice = undefined;
        if (error || !this.#snapshot) return reject(error);
        this.#listener.done(name, plain);
        resolve(this.#snapshot);
      });
    });
  }

  async onSnapshot(receive: (snapshot: Snapshot) => void): Promise<void> {
    this.#receivers.push(receive);
  }

  vibrate(kind: Vibration): void {
    if ('vibrate' in navigator) navigator.vibrate(VIBRATIONS_MS[kind]);
  }

  #tell(message: ToCore): void {
    this.#core.postMessage(message);
  }

  #end(why: 'other-tab' | 'failed'): void {
    this.#sockets.shut();
    this.#tell({ kind: 'suspended', on: true });
    this.#listener.ended(why);
  }

  #hear({ outputs, snapshot }: FromCore): void {
    if (snapshot) this.#snapshot = JSON.parse(snapshot) as Snapshot;
    // Replies come last, as they do natively.
    const replies = outputs.filter((output) => output.kind === 'reply');
    for (const output of outputs) void this.#carryOut(output);
    for (const { ticket, error } of replies) {
      this.#replies.get(ticket)?.(error);
      this.#replies.delete(ticket);
    }
    const latest = this.#snapshot;
    if (snapshot && latest) this.#receivers.forEach((receive) => receive(latest));
  }

  async #carryOut(output: Output): Promise<void> {
    switch (output.kind) {
      case 'read': {
        const contents = await Promise.all(output.files.map((file) => this.#store.read(file)));
        return this.#tell({ kind: 'read', ticket: output.ticket, contents });
      }
      case 'list': {
        const files = await this.#store.list(output.folder);
        return this.#tell({ kind: 'listed', ticket: output.ticket, files });
      }
      case 'write': {
        const results = await this.#store.write(output.changes);
        if (output.changes.some(({ file }) => file.startsWith('games/'))) void askToPersist();
        return this.#tell({ kind: 'written', ticket: output.ticket, results });
      }
      case 'search':
        return this.#searches.start(output.ticket, output.search);
      case 'stop-search':
        return this.#searches.stop(output.ticket);
      case 'choose-import': {
        const file = await (this.#choice ?? chooseFile());
        return this.#tell({ kind: 'file', file, wasAskedFor: true });
      }
      case 'choose-export':
        return this.#tell(this.#exports.begin(output.ticket, output.name));
      case 'export-part':
        return this.#tell(this.#exports.add(output));
      case 'connect':
        return this.#sockets.connect(output.ticket, output.url);
      case 'send':
        return this.#sockets.send(output.ticket, output.text);
      case 'disconnect':
        return this.#sockets.disconnect(output.ticket);
      default:
        output.kind satisfies 'reply' | 'wake';
    }
  }
}
