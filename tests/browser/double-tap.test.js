// The edges of the double tap: what must still count twice, late answers, and playing online.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

import { openBrowser } from '../support/browser.js';
import { openGuest } from '../support/server-page.js';
import { enterLobby, fill, linkOf, startServer } from '../support/server.js';
import { doubleTap } from '../support/taps.js';

const action = (name) => `[data-action="${name}"]`;

for (const touch of [true, false]) {
  test(`deliberate repeats count, by ${touch ? 'finger' : 'mouse'}`, async (t) => {
    const app = await openBrowser(t, { touch });
    await app.open('4455');
    await doubleTap(app, action('undo'), 100);
    await app.expectMoves('d1 d2');
    await doubleTap(app, action('redo'), 100);
    await app.expectMoves('d1 d2 e1 e2');
    await doubleTap(app, '[data-cell="a3"]', 100);
    await app.expectMoves('d1 d2 e1 e2 a1 a2');

    await app.open('4455326');
    await app.act('review');
    await app.see('[data-reviewed="true"]');
    await app.set('move', 5);
    await app.expectStones(5);
    await doubleTap(app, action('previous'), 100);
    await app.expectStones(3);
    await doubleTap(app, action('next'), 100);
    await app.expectStones(5);
  });
}

test('a quick tap after a preview plays the stone', async (t) => {
  const app = await openBrowser(t);
  await app.open('h8 i9');
  await doubleTap(app, '[data-cell="c3"]');
  await app.expectMoves('h8 i9 c3');
});

test('taps 300 ms apart are one action; slower ones, and keys, are two', async (t) => {
  const app = await openBrowser(t);
  await app.go('settings');
  const changes = ({ first, second }) =>
    [...first, ...second].filter((line) => line === 'the command configure').length;
  assert.equal(changes(await doubleTap(app, '[name="sound"]', 300)), 1);
  await app.see('[name="sound"]:not(:checked)');
  await app.keyIn('[name="sound"]', 'Space');
  await app.see('[name="sound"]:checked');
  await app.press('Space');
  await app.see('[name="sound"]:not(:checked)');
  await app.click('[name="sound"]');
  await app.see('[name="sound"]:checked');
  await app.click('[name="sound"]');
  await app.see('[name="sound"]:not(:checked)');
});

/** Runs in the page: keeps commands back until `window.answer` is called. */
function delayAnswers() {
  const tauri = window.__TAURI_INTERNALS__;
  const { invoke } = tauri;
  const released = new Promise((resolve) => (window.answer = resolve));
  window.sent = [];
  tauri.invoke = (name, args) => {
    window.sent.push(name);
    return released.then(() => invoke(name, args));
  };
}

test('a tap that has not been answered yet takes no second one', async (t) => {
  const app = await openBrowser(t);
  await app.open('4455');
  await app.dismissNotices();
  const { x, y } = await app.locate(action('restart'));
  await app.evaluate(delayAnswers);
  await app.clickAt(x, y);
  // Longer than any double tap.
  await sleep(450);
  await app.clickAt(x, y);
  await app.evaluate(() => window.answer());
  await app.expectStones(0);
  await app.gone('[data-tap-guard]');
  const sent = await app.evaluate(() => window.sent);
  assert.equal(sent.filter((name) => name === 'restart').length, 1);
});

test('creating a room, and joining it on the guest page', async (t) => {
  const server = await startServer(t);
  const app = await openBrowser(t);
  await enterLobby(app, server.address, 'Ada');
  await fill(app, 'create');
  assert.deepEqual((await doubleTap(app, `dialog ${action('confirm')}`)).second, []);
  const guest = await openGuest(t, await linkOf(app));
  await guest.set('name', 'Mia');
  assert.deepEqual((await doubleTap(guest, action('confirm'))).second, []);
  await guest.see('[data-cell]');
  for (const tab of [app, guest]) {
    assert.deepEqual((await doubleTap(tab, action('resign'))).second, []);
    assert.deepEqual((await doubleTap(tab, `dialog ${action('cancel')}`)).second, []);
    await tab.gone('dialog[open]');
    await tab.expectStones(0);
  }
});
