// The browser app's files on a plain web server: in a subfolder, and with no special headers.
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { gzipSync } from 'node:zlib';

import { ROOT } from './paths.js';

const PREFIX = '/games/inarow/';
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

export function builtSite() {
  const folder = path.resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target', 'web');
  if (!existsSync(folder)) throw new Error(`No ${folder}: scripts/web`);
  return folder;
}

/** Starts a site that stops when the test `t` ends. */
export async function openSite(t, options) {
  const site = await new Site(options).start();
  t.after(() => site.stop());
  return site;
}

export class Site {
  /** The path and the length of every file that has been sent. */
  sent = [];
  #held = [];
  #zipped = new Map();
  #server = createServer((request, response) => void this.#answer(request, response));

  /** `compresses` has it behave like a large host, which also lets browsers cache for a while. */
  constructor({ folder = builtSite(), compresses = false } = {}) {
    Object.assign(this, { folder, compresses });
  }

  async start() {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    this.port = this.#server.address().port;
    this.url = `http://127.0.0.1:${this.port}${PREFIX}`;
    return this;
  }

  stop() {
    if (this.#server.listening) this.#server.close();
    this.#server.closeAllConnections();
  }

  /** Keeps back the files that match, until the returned function is called. */
  hold(pattern) {
    let release;
    this.#held.push({ pattern, released: new Promise((resolve) => (release = resolve)) });
    return release;
  }

  async #answer({ url }, response) {
    const { pathname } = new URL(url, this.url);
    const name = pathname.slice(PREFIX.length) || 'index.html';
    const file = path.join(this.folder, name);
    if (!pathname.startsWith(PREFIX) || !existsSync(file)) return response.writeHead(404).end();
    for (const { pattern, released } of this.#held) if (pattern.test(name)) await released;
    let body = readFileSync(file);
    if (this.compresses) {
      if (!this.#zipped.has(file)) this.#zipped.set(file, gzipSync(body));
      body = this.#zipped.get(file);
      response.setHeader('content-encoding', 'gzip').setHeader('cache-control', 'max-age=600');
    }
    this.sent.push({ name, bytes: body.length });
    response.setHeader('content-type', TYPES[path.extname(name)] ?? 'application/octet-stream');
    response.end(body);
  }
}
