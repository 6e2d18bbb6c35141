// The `app` crate as a child process: see crates/app/examples/bridge.rs.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

import { built } from './paths.js';

export class Bridge {
  #process;
  #closed;
  #waiting = new Map();
  #lastId = 0;

  /** `pause` is the least time that the computer takes, in milliseconds. */
  constructor(data, { pause = 0, onEvent = () => undefined } = {}) {
    this.#process = spawn(built('examples/bridge'), [data, String(pause)], {
      env: { ...process.env, INAROW_LISTEN: '127.0.0.1:0' },
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    this.#closed = once(this.#process, 'close').then(() => ({ error: { code: 'internal' } }));
    // A page may still send while the app is leaving; `#closed` answers it.
    this.#process.stdin.on('error', () => undefined);
    createInterface(this.#process.stdout).on('line', (line) => {
      const message = JSON.parse(line);
      if (message.event) return onEvent(message);
      this.#waiting.get(message.id)(message);
      this.#waiting.delete(message.id);
    });
  }

  /** Gives `{ ok }` or `{ error }`. */
  send(name, args = {}) {
    const id = ++this.#lastId;
    this.#process.stdin.write(`${JSON.stringify({ id, name, args })}\n`);
    return Promise.race([new Promise((resolve) => this.#waiting.set(id, resolve)), this.#closed]);
  }

  async close() {
    this.#process.stdin.end();
    await this.#closed;
  }
}
