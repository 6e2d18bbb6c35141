// The browser app of `scripts/web`, in a tab of Chromium with a phone's size and touch.
import assert from 'node:assert/strict';

import { AppTab, chromium } from './browser.js';
import { artifact } from './paths.js';
import { PATIENCE_MS, until } from './wait.js';

/**
 * Opens `url` in a profile of its own, until the test `t` ends. An error in the page, a breach of
 * its policy and a request to another host each fail `t`. `prepare` runs in each page first.
 */
export async function openWeb(t, url, { prepare, ...options } = {}) {
  const app = new WebTab(url, options);
  await app.adopt(await (await chromium()).newContext(app.options));
  if (prepare) await app.context.addInitScript(prepare);
  t.after(async () => {
    await app.screenshot(artifact(`web ${t.name}.png`)).catch(() => undefined);
    await app.context.close();
    assert.deepEqual(app.errors, []);
  });
  await app.launch();
  return app;
}

export class WebTab extends AppTab {
  constructor(url, options = {}) {
    super({ data: null, ...options });
    this.url = url;
  }

  async adopt(context) {
    this.context = context;
    context.setDefaultTimeout(PATIENCE_MS);
    context.on('weberror', (error) => this.errors.push(error.error().message));
    context.on('console', (message) => {
      if (message.type() === 'error') this.errors.push(message.text());
    });
    const { origin } = new URL(this.url);
    context.on('request', (request) => {
      const url = request.url();
      if (/^http/.test(url) && new URL(url).origin !== origin) this.errors.push(url);
    });
  }

  async launch(url = this.url) {
    this.page = await this.context.newPage();
    await this.page.goto(url);
    await this.ready();
  }

  /** Closes the tab, once the app says that all is saved. The profile stays. */
  async quit() {
    await this.saved();
    await this.page.close();
  }

  async reload() {
    await this.saved();
    await this.page.reload();
    await this.ready();
  }

  /** Opens `url` in a second tab of the same profile. */
  async besides(url = this.url) {
    const other = Object.assign(new WebTab(this.url), { context: this.context });
    await other.launch(url);
    return other;
  }

  saved() {
    return this.expect(async () => (await this.invoke('snapshot')).saving.state, 'saved');
  }

  keptOffline() {
    const isKept = () => navigator.serviceWorker.controller?.state === 'activated';
    return until('the service worker', () => this.evaluate(isKept));
  }

  invoke(name, args = {}) {
    return this.evaluate((n, a) => window.inarow.send(n, a), name, args);
  }

  /** Presses a button that leads to a download, and gives the file's name and path. */
  async download(action) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.act(action)]);
    return { name: download.suggestedFilename(), file: await download.path() };
  }

  /** Presses a button that asks for a file, and chooses `file`. */
  async upload(action, file) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.act(action)]);
    await chooser.setFiles(file);
  }
}

/** Runs in the page before the app: notes when each search starts, is told to stop, and ends. */
export function recordSearches() {
  const searches = (window.searches = []);
  window.workersMade = 0;
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      window.workersMade += 1;
      this.addEventListener('message', ({ data }) => {
        if (data.kind === 'ended') searches.at(-1).ended = performance.now();
      });
    }

    postMessage(message) {
      if (message.kind === 'search') searches.push({ ...message, started: performance.now() });
      super.postMessage(message);
    }
  };
  const revoke = URL.revokeObjectURL;
  URL.revokeObjectURL = (address) => {
    const last = searches.at(-1);
    if (last?.wanted === address && !last.ended) last.stopped = performance.now();
    revoke(address);
  };
}
