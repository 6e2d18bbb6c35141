// The data folder, in IndexedDB.
//
// Every write checks that the database's stamp is the one that this tab left, and leaves a new one,
// in the same transaction. A tab takes the data over by writing, and the one before can then never
// write again, even if it was frozen and heard nothing. That needs no lock, and so no HTTPS.
import type { FileChange, ListedFile } from '../generated/browser';
import type { FileError } from '../generated/types';
import type { Result } from './protocol';

/** Each file's text by its path; its length and time apart, for a quick listing; the stamp. */
const STORES = ['files', 'details', 'stamp'];
/** Sites in other folders of the same host have data of their own. */
const NAME = `inarow:${new URL('.', location.href).pathname}`;

type Details = Omit<ListedFile, 'name'>;
type Written = Result<null, FileError>;

function answer<Value>(request: IDBRequest): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result as Value);
    request.onerror = () => reject(request.error);
  });
}

function connect(): Promise<IDBDatabase> {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => STORES.forEach((name) => request.result.createObjectStore(name));
  return answer(request);
}

function stampIn(transaction: IDBTransaction): Promise<number | undefined> {
  return answer(transaction.objectStore('stamp').get(0));
}

async function attempt<Value>(work: () => Promise<Value>): Promise<Result<Value, FileError>> {
  try {
    return { Ok: await work() };
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
    const detail = error instanceof Error ? error.message : String(error);
    return { Err: isFull ? { code: 'disk-full' } : { code: 'file-failed', detail } };
  }
}

export class Store {
  /** Without it, the folder is empty and refuses every write until the page is loaded again. */
  #database: IDBDatabase | null = null;
  #stamp: number | undefined;
  #isLost = false;
  #lastChange = 0;
  #turn: Promise<unknown> = Promise.resolve();
  readonly #tabs = new BroadcastChannel(NAME);
  readonly #onLost: () => void;

  /** `onLost` is called once another tab has taken the data over. */
  constructor(onLost: () => void) {
    this.#onLost = onLost;
  }

  /** Takes the data over, and says whether the browser allows any. */
  async open(): Promise<boolean> {
    const opened = await attempt(async () => {
      const database = await connect();
      this.#stamp = await stampIn(database.transaction('stamp'));
      this.#keep(database);
    });
    if ('Err' in opened) return false;
    // On a full disk this fails, and the first tab that does write has the data.
    await attempt(() => this.#commit([], true));
    this.#tabs.postMessage('taken');
    this.#tabs.onmessage = () => this.#check();
    document.addEventListener('visibilitychange', () => this.#check());
    return true;
  }

  read(file: string): Promise<Result<string | null, FileError>> {
    return attempt(async () => {
      if (!this.#database) return null;
      const files = (await this.#begin('readonly')).objectStore('files');
      return (await answer<string | undefined>(files.get(file))) ?? null;
    });
  }

  list(folder: string): Promise<Result<ListedFile[], FileError>> {
    return attempt(async () => {
      if (!this.#database) return [];
      const details = (await this.#begin('readonly')).objectStore('details');
      const inside = IDBKeyRange.bound(`${folder}/`, `${folder}/\uffff`);
      const [paths, all] = await Promise.all([
        answer<string[]>(details.getAllKeys(inside)),
        answer<Details[]>(details.getAll(inside)),
      ]);
      return all.map((about, at) => ({
        ...about,
        name: paths[at]?.slice(folder.length + 1) ?? '',
      }));
    });
  }

  /** Answers once the changes are committed. If they fail together, each is tried by itself. */
  write(changes: FileChange[]): Promise<Written[]> {
    return this.#inTurn(async () => {
      if (!this.#database || this.#isLost) {
        return changes.map((): Written => ({ Err: { code: 'file-denied' } }));
      }
      const together = await attempt(() => this.#commit(changes));
      if ('Ok' in together || changes.length === 1) return changes.map(() => together);
      const results = [];
      for (const change of changes) results.push(await attempt(() => this.#commit([change])));
      return results;
    });
  }

  #inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.#turn.then(work);
    this.#turn = done;
    return done;
  }

  #keep(database: IDBDatabase): IDBDatabase {
    database.onversionchange = () => database.close();
    return (this.#database = database);
  }

  /** Safari drops the connection of a page that has been in the background. */
  async #begin(mode: IDBTransactionMode): Promise<IDBTransaction> {
    const options = { durability: 'strict' } as const;
    try {
      if (this.#database) return this.#database.transaction(STORES, mode, options);
    } catch {
      this.#database?.close();
    }
    return this.#keep(await connect()).transaction(STORES, mode, options);
  }

  #check(): void {
    void this.#inTurn(() => attempt(async () => this.#expectStamp(await this.#begin('readonly'))));
  }

  async #expectStamp(transaction: IDBTransaction): Promise<void> {
    const stamp = await stampIn(transaction);
    if (stamp === this.#stamp) return;
    if (stamp === undefined) throw new Error('the site’s data was cleared');
    if (!this.#isLost) this.#onLost();
    this.#isLost = true;
    throw new Error('another tab has the data');
  }

  async #commit(changes: FileChange[], takesOver = false): Promise<null> {
    const transaction = await this.#begin('readwrite');
    const ended = new Promise<DOMException | null>((resolve) => {
      transaction.oncomplete = () => resolve(null);
      transaction.onabort = () => resolve(transaction.error ?? new DOMException('', 'AbortError'));
    });
    const stamp = Math.random();
    try {
      if (!takesOver) await this.#expectStamp(transaction);
      for (const change of changes) await this.#apply(transaction, change);
      transaction.objectStore('stamp').put(stamp, 0);
    } catch (error) {
      // It has ended already if one of its requests failed.
      await attempt(async () => transaction.abort());
      throw error;
    }
    const failure = await ended;
    if (failure) throw failure;
    this.#stamp = stamp;
    return null;
  }

  async #apply(transaction: IDBTransaction, change: FileChange): Promise<void> {
    const [files, details] = [transaction.objectStore('files'), transaction.objectStore('details')];
    const put = (file: string, text: string): void => {
      this.#lastChange = Math.max(1000 * Date.now(), this.#lastChange + 1);
      files.put(text, file);
      details.put({ length: text.length, changed: this.#lastChange } satisfies Details, file);
    };
    if (change.kind === 'write') return put(change.file, change.text);
    if (change.kind === 'move') {
      const text = await answer<string | undefined>(files.get(change.file));
      if (text === undefined || (await answer<number>(files.count(change.to)))) return;
      put(change.to, text);
    }
    files.delete(change.file);
    details.delete(change.file);
  }
}
