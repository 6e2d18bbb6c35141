// What the UI does only on Android, with the system's part played by the test.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { openBrowser } from '../support/browser.js';
import { layoutFaults } from '../support/page.js';

const webView = (version) => `Mozilla/5.0 (Linux; Android 14; wv) Chrome/${version}.0.0.0 Mobile`;

/** Runs in the page: notes what is asked of the plugins, and keeps the back button's listener. */
function watchPlugins() {
  const tauri = window.__TAURI_INTERNALS__;
  const invoke = tauri.invoke;
  window.asked = [];
  tauri.invoke = (name, args) => {
    window.asked.push(name);
    if (name === 'plugin:app|register_listener') window.pressBack = args.handler.onmessage;
    if (name === 'plugin:app|remove_listener') window.pressBack = null;
    return invoke(name, args);
  };
}

test('the back button closes a dialog, then goes back, then is left to the system', async (t) => {
  const app = await openBrowser(t, { userAgent: webView(150) });
  await app.evaluate(watchPlugins);
  const isListening = () => app.evaluate(() => Boolean(window.pressBack));
  await app.start('four-person');
  await app.play('4');
  await app.expect(() => app.evaluate(() => window.asked.some((n) => n.includes('haptics'))), true);
  await app.act('save');
  await app.see('dialog[open]');
  await app.evaluate(() => window.pressBack());
  await app.gone('dialog[open]');
  await app.see('[data-screen="game"]');
  await app.evaluate(() => window.pressBack());
  await app.see('[data-screen="home"]');
  await app.expect(isListening, false);
});

test('an old WebView keeps clear of the system bars', async (t) => {
  const app = await openBrowser(t, { userAgent: webView(130) });
  await app.start('four-person');
  const { y, height } = await app.page.locator('main').boundingBox();
  assert.deepEqual([y, 640 - y - height], [32, 48]);
  assert.deepEqual(await app.evaluate(layoutFaults), []);
});
