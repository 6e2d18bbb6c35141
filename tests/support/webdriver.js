// The few parts of the WebDriver protocol that the tests use, over WebKitWebDriver or another.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';

import { family, signal } from './processes.js';
import { PATIENCE_MS, until } from './wait.js';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export class Driver {
  #process;
  #url;
  #output = '';
  #stopOnExit = () => this.stop();

  /** Starts a driver and has it start `binary`, which inherits `env` and `cwd`. */
  start({ binary, args, env, cwd }) {
    const wishes = { 'webkitgtk:browserOptions': { binary, args } };
    return this.startWith('WebKitWebDriver', wishes, { env, cwd });
  }

  /** The same for any driver, with the capabilities `alwaysMatch`. */
  async startWith(program, alwaysMatch, { env, cwd }) {
    const port = await freePort();
    this.#url = `http://127.0.0.1:${port}`;
    this.#process = spawn(program, [`--port=${port}`, '--host=127.0.0.1'], {
      env: { ...env, TAURI_WEBVIEW_AUTOMATION: 'true' },
      cwd,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    await once(this.#process, 'spawn');
    process.prependListener('exit', this.#stopOnExit);
    this.#process.stderr.on('data', (text) => (this.#output += text));
    await until(
      () => `${program} to listen\n${this.#output}`,
      () => this.send('GET', '/status').catch(() => null),
    );
    /** When the program was asked for, in milliseconds since 1970. */
    this.askedAt = Date.now();
    const { sessionId } = await this.send('POST', '/session', { capabilities: { alwaysMatch } });
    this.#url += `/session/${sessionId}`;
    this.appPid = family(this.#process.pid)[1];
  }

  async send(method, path, body) {
    const options = {
      method,
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    };
    const response = await fetch(this.#url + path, options).catch((cause) => {
      throw new Error(`${path} got no answer\n${this.#output}`, { cause });
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}\n${this.#output}`);
    return value;
  }

  /** Ends the driver and whatever it started that still runs. */
  stop() {
    process.off('exit', this.#stopOnExit);
    const { pid, exitCode, signalCode } = this.#process ?? {};
    if (pid && exitCode === null && signalCode === null) {
      family(pid).forEach((member) => signal(member, 'SIGKILL'));
    }
    this.#process?.stderr.destroy();
  }
}
