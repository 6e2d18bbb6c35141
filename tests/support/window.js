// The real app in its real window. Each has a driver and a data folder of its own.
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';

import { appBinary, artifact, temporaryFolder } from './paths.js';
import { family, isRunning, signal } from './processes.js';
import { Ui } from './ui.js';
import { until } from './wait.js';
import { Driver } from './webdriver.js';

const KEYS = {
  Tab: '\uE004',
  Enter: '\uE007',
  Shift: '\uE008',
  Control: '\uE009',
  Escape: '\uE00C',
  Space: '\uE00D',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

/** Runs in the page: has it drawn again and again, with no change that shows. */
function keepDrawing(on) {
  clearInterval(window.drawing);
  const { style } = document.documentElement;
  const flip = () => (style.outline = style.outline ? '' : '1px solid rgb(0 0 0 / 0.01)');
  if (on) window.drawing = setInterval(flip, 50);
}

/** Opens a window that closes when the test `t` ends, leaving a picture of how it last looked. */
export async function openWindow(t, { args, ...options } = {}) {
  const app = new AppWindow(options);
  t.after(async () => {
    await app.screenshot(artifact(`window ${t.name}.png`)).catch(() => undefined);
    await app.kill();
  });
  await app.launch(args);
  return app;
}

export class AppWindow extends Ui {
  driver = null;

  /** Without `motion` there are no animations, and painting avoids the emulated OpenGL. */
  constructor({ binary = appBinary(), data = temporaryFolder(), env = {}, motion = false } = {}) {
    super();
    this.binary = binary;
    this.data = data;
    /** The working folder, which also stands in for the user's own settings. */
    this.home = temporaryFolder();
    this.env = {
      ...process.env,
      LANGUAGE: 'en',
      XDG_DATA_HOME: path.join(this.home, 'share'),
      XDG_CONFIG_HOME: path.join(this.home, 'config'),
      // Shared, since fonts, shaders and audio plugins take seconds to catalogue.
      XDG_CACHE_HOME: artifact('cache'),
      INAROW_DATA_DIR: data,
      INAROW_LISTEN: '127.0.0.1:0',
      ...(motion ? {} : { WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1' }),
      ...env,
    };
    const gtk = path.join(this.env.XDG_CONFIG_HOME, 'gtk-3.0');
    mkdirSync(gtk, { recursive: true });
    writeFileSync(path.join(gtk, 'settings.ini'), `[Settings]\ngtk-enable-animations=${motion}\n`);
  }

  async launch(args = []) {
    this.driver = new Driver();
    await this.driver.start({ binary: this.binary, args, env: this.env, cwd: this.home });
    await this.ready();
  }

  /** Asks the app to leave, as a log-out does, and waits until it has. */
  quit() {
    return this.#end('SIGTERM');
  }

  kill() {
    return this.#end('SIGKILL');
  }

  async #end(how) {
    const { driver } = this;
    this.driver = null;
    if (driver?.appPid && isRunning(driver.appPid)) {
      const [pid, ...helpers] = family(driver.appPid);
      signal(pid, how);
      await until('the app to end', () => !isRunning(pid));
      helpers.filter(isRunning).forEach((helper) => signal(helper, 'SIGKILL'));
    }
    driver?.stop();
  }

  async evaluate(fn, ...args) {
    const script = `const [args, done] = arguments;
      (async () => (${fn})(...args))().then(
        (value) => done({ value }),
        (error) => done({ thrown: error instanceof Error ? String(error) : JSON.stringify(error) }),
      );`;
    const result = await this.driver.send('POST', '/execute/async', { script, args: [args] });
    if (result.thrown) throw new Error(`In the page: ${result.thrown}`);
    return result.value;
  }

  clickAt(x, y) {
    return this.clicksAt([{ x, y }], 0);
  }

  async hover(selector) {
    const actions = [{ type: 'pointerMove', ...(await this.locate(selector)), duration: 0 }];
    await this.#perform({ type: 'pointer', parameters: { pointerType: 'mouse' }, actions });
  }

  /** Clicks each point `gap` milliseconds after the last, whatever the app makes of it. */
  clicksAt(points, gap) {
    const actions = points.flatMap(({ x, y }) => [
      { type: 'pointerMove', x, y, duration: 0 },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
      ...(gap ? [{ type: 'pause', duration: gap }] : []),
    ]);
    return this.#perform({ type: 'pointer', parameters: { pointerType: 'mouse' }, actions });
  }

  /** Each key is a character, a name such as `Enter`, or a chord such as `Control+z`. */
  press(...keys) {
    const actions = keys.flatMap((chord) => {
      const held = chord.split('+').map((key) => KEYS[key] ?? key);
      return [
        ...held.map((value) => ({ type: 'keyDown', value })),
        ...held.toReversed().map((value) => ({ type: 'keyUp', value })),
      ];
    });
    return this.#perform({ type: 'key', actions });
  }

  #perform(source) {
    return this.driver.send('POST', '/actions', { actions: [{ id: source.type, ...source }] });
  }

  async resize(width, height) {
    await this.driver.send('POST', '/window/rect', { x: 0, y: 0, width, height });
    await this.expect(() => this.evaluate(() => [innerWidth, innerHeight]), [width, height]);
  }

  async screenshot(file) {
    // Without a GPU the driver waits for the next frame, which a still page never draws.
    await this.evaluate(keepDrawing, true);
    writeFileSync(file, await this.driver.send('GET', '/screenshot'), 'base64');
    await this.evaluate(keepDrawing, false);
  }
}
