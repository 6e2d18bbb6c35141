// The built UI in Chromium, against the real `app` crate through the bridge.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { after } from 'node:test';

import { Bridge } from './bridge.js';
import { artifact, builtUi, ROOT, temporaryFolder } from './paths.js';
import { cells, Ui } from './ui.js';
import { PATIENCE_MS, until } from './wait.js';

const require = createRequire(path.join(ROOT, 'ui/package.json'));

/** The UI's origin on Android. Its requests are answered from the built files, with no socket. */
const ORIGIN = 'http://tauri.localhost';

let launched;
after(async () => (await launched)?.close());

export const playwright = () => require('playwright-core');

/** The first of these programs that is on the PATH. */
export function findProgram(...names) {
  const folders = process.env.PATH.split(path.delimiter);
  return names.flatMap((name) => folders.map((it) => path.join(it, name))).find(existsSync);
}

/** For a Chromium that can reach nothing but this machine. */
export function chromiumOptions() {
  const executablePath = findProgram('chromium', 'chromium-browser', 'google-chrome');
  assert(executablePath, 'Chromium is not on the PATH');
  const args = ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--no-proxy-server'];
  return { executablePath, args };
}

/** The one Chromium of this test file. */
export function chromium() {
  return (launched ??= playwright().chromium.launch(chromiumOptions()));
}

/** Opens the app in a tab that closes when the test `t` ends. An error in the page fails `t`. */
export async function openBrowser(t, options = {}) {
  const app = new AppTab(options);
  t.after(async () => {
    await app.screenshot(artifact(`browser ${t.name}.png`)).catch(() => undefined);
    await app.quit();
    assert.deepEqual(app.errors, []);
  });
  await app.launch();
  return app;
}

/** Runs in the page before the UI, in the place of Tauri's own script. */
function standInForTauri() {
  const callbacks = [];
  const listeners = new Map();
  window.emitFromApp = ({ event, payload }) => {
    for (const [id, name] of listeners) if (name === event) callbacks[id]({ event, id, payload });
  };
  window.__TAURI_EVENT_PLUGIN_INTERNALS__ = { unregisterListener: (_, id) => listeners.delete(id) };
  window.__TAURI_INTERNALS__ = {
    transformCallback: (callback) => callbacks.push(callback) - 1,
    unregisterCallback: (id) => listeners.delete(id),
    async invoke(name, args) {
      if (name === 'plugin:event|listen')
        return listeners.set(args.handler, args.event) && args.handler;
      if (name.startsWith('plugin:')) return null;
      const reply = await window.sendToApp(name, JSON.stringify(args ?? {}));
      if (reply.error) throw reply.error;
      return reply.ok;
    },
  };
}

export class AppTab extends Ui {
  errors = [];

  /** `context` holds Playwright's own options, such as `locale` or `colorScheme`. */
  constructor({ size = [360, 640], touch = true, data = temporaryFolder(), pause, ...context }) {
    super();
    Object.assign(this, { touch, data, pause });
    const viewport = { width: size[0], height: size[1] };
    this.options = { viewport, hasTouch: touch, isMobile: touch, locale: 'en', ...context };
  }

  async launch() {
    this.context = await (await chromium()).newContext(this.options);
    this.context.setDefaultTimeout(PATIENCE_MS);
    const page = (this.page = await this.context.newPage());
    page.on('pageerror', (error) => this.errors.push(error.message));
    const onEvent = (message) =>
      page.evaluate((m) => window.emitFromApp?.(m), message).catch(() => undefined);
    const bridge = (this.bridge = new Bridge(this.data, { pause: this.pause, onEvent }));
    await page.exposeFunction('sendToApp', (name, args) => bridge.send(name, JSON.parse(args)));
    await page.addInitScript(standInForTauri);
    await page.route(`${ORIGIN}/**`, (route) => {
      const file = path.join(builtUi(), new URL(route.request().url()).pathname);
      return route.fulfill(existsSync(file) ? { path: file } : { status: 404 });
    });
    await page.goto(`${ORIGIN}/index.html`);
    await this.ready();
  }

  async quit() {
    await this.context?.close();
    await this.bridge?.close();
  }

  /** Plays the system's part: `answer_dialog`, `open_file`, `set_disk_full`, `suspend`, `wake`. */
  host(name, args) {
    return this.bridge.send(`host:${name}`, args);
  }

  evaluate(fn, ...args) {
    return this.page.evaluate(`(${fn})(...${JSON.stringify(args)})`);
  }

  clickAt(x, y) {
    return this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y);
  }

  /** Taps a second time where the first tap only previews. */
  async play(moves) {
    if (!this.touch) return super.play(moves);
    for (const cell of cells(moves)) {
      const before = await this.count('[data-owner]');
      const isPlayed = async () => (await this.count('[data-owner]')) > before;
      const isPreviewed = () => this.count(`[data-preview="${cell}"]`);
      await this.pick(cell);
      await until(`the tap on ${cell}`, async () => (await isPlayed()) || isPreviewed());
      if (!(await isPlayed())) await super.play(cell);
    }
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  resize(width, height) {
    return this.page.setViewportSize({ width, height });
  }

  screenshot(file) {
    return this.page.screenshot({ path: file });
  }

  /** What axe-core finds on the screen as it is, by its usual rules or only by `rule`. */
  async violations(rule) {
    await this.still();
    if (!(await this.evaluate(() => 'axe' in window))) {
      await this.page.evaluate(require('axe-core').source);
    }
    const options = { resultTypes: ['violations'], runOnly: rule && [rule] };
    return this.evaluate(async (options) => {
      const { violations } = await window.axe.run(options);
      return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
      );
    }, options);
  }
}
