// What the browser app keeps: itself for use offline, and the player's games.
import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { temporaryFolder } from '../support/paths.js';
import { builtSite, openSite } from '../support/site.js';
import { killRepeatedly } from '../support/web-crash.js';
import { openWeb } from '../support/web.js';

/** A copy of the build with another script and version, as an earlier release would have. */
function olderBuild() {
  const folder = temporaryFolder();
  cpSync(builtSite(), folder, { recursive: true });
  const script = readdirSync(`${folder}/assets`).find((name) => /^app-.*\.js$/.test(name));
  renameSync(`${folder}/assets/${script}`, `${folder}/assets/app-older.js`);
  for (const name of readdirSync(folder, { recursive: true })) {
    if (!/\.(js|html)$/.test(name)) continue;
    const text = readFileSync(path.join(folder, name), 'utf8').replaceAll(script, 'app-older.js');
    writeFileSync(path.join(folder, name), text.replace('{"version":"', '$&older'));
  }
  return folder;
}

test('an older build gives way between games, and the new one works offline', async (t) => {
  const site = await openSite(t, { folder: olderBuild() });
  const app = await openWeb(t, site.url);
  const isOlder = async () => (await app.all('script', 'src'))[0].includes('older');
  await app.start('four-person');
  await app.play('112');
  await app.keptOffline();

  site.folder = builtSite();
  await app.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await app.go('settings');
  await app.see('[data-update]');
  await app.go('home');
  await app.reload();
  await app.go('game');
  await app.play('2334');
  await app.expectStatus('first-won');
  assert(await isOlder());
  await app.act('menu');
  await Promise.all([app.page.waitForEvent('load'), app.click('dialog [data-nav="home"]')]);
  await app.ready();
  assert(!(await isOlder()));
  assert.equal((await app.evaluate(() => caches.keys())).length, 1);

  site.stop();
  await app.context.setOffline(true);
  await app.relaunch();
  await app.expectMoves('a1 a2 b1 b2 c1 c2 d1');
  await app.start('four-computer', { level: 8 });
  await app.play('4');
  await app.expectStones(2);
  await app.invoke('configure', { change: { language: 'ja' } });
  await app.see('html[lang="ja"]');
});

test('a link opens its game, and its tab takes over from the one before', async (t) => {
  const site = await openSite(t);
  const first = await openWeb(t, site.url, {
    // As if the tabs were frozen, they hear nothing from each other.
    prepare: () => void (BroadcastChannel.prototype.postMessage = () => undefined),
  });
  await first.page.goto(`${site.url}#/4453`);
  await first.expectMoves('d1 d2 e1 c1');
  await first.saved();

  const second = await first.besides(`${site.url}#/h8i9`);
  await second.expectMoves('h8 i9');
  assert.equal(second.page.url(), site.url);
  await second.saved();
  await first.invoke('move', { cell: 'a1' });
  await first.see('[data-curtain="other-tab"]');
  assert.match(readFileSync((await first.download('back-up')).file, 'utf8'), /"c1","a1"/);

  await Promise.all([first.page.waitForEvent('load'), first.act('reload')]);
  await first.ready();
  await first.see('[data-screen="game"]');
  await first.expectMoves('h8 i9');
  await first.go('library');
  await first.expect(() => first.count('[data-game]'), 2);
  await first.open('4453');
  await first.expectMoves('d1 d2 e1 c1');
});

test('a tab that is awake leaves at once, and a full store only delays saving', async (t) => {
  const site = await openSite(t);
  const first = await openWeb(t, site.url, {
    prepare: () => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...args) {
        if (window.isFull) throw new DOMException('', 'QuotaExceededError');
        return put.apply(this, args);
      };
    },
  });
  const app = await first.besides();
  await first.see('[data-curtain="other-tab"]');
  await app.start('four-person');
  await app.evaluate(() => (window.isFull = true));
  await app.play('4');
  await app.see('[data-not-saved]');
  assert.match((await app.texts('[data-not-saved]'))[0], /no room left/);
  await app.play('5');
  await app.evaluate(() => (window.isFull = false));
  await app.gone('[data-not-saved]');
  await app.reload();
  await app.expectMoves('d1 e1');
});

test('where storage is refused, play goes on and a backup is offered', async (t) => {
  const site = await openSite(t);
  const app = await openWeb(t, site.url, {
    prepare: () => {
      const get = () => {
        throw new DOMException('', 'SecurityError');
      };
      for (const name of ['indexedDB', 'localStorage'])
        Object.defineProperty(window, name, { get });
      Object.defineProperty(navigator, 'serviceWorker', { get });
    },
  });
  await app.see('[data-not-saved]');
  await app.start('four-computer', { level: 1 });
  await app.play('4');
  await app.expectStones(2);
  assert.deepEqual(await app.violations(), []);
  assert.match(readFileSync((await app.download('rescue')).file, 'utf8'), /"actions":\["d1",/);
});

test('killing the browser loses no save that was reported done', async (t) => {
  const { reported, faults } = await killRepeatedly((await openSite(t)).url, 2);
  assert(reported >= 2);
  assert.deepEqual(faults, { missing: [], unresumed: 0 });
});
