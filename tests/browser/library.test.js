// Finding, deleting and opening games in the Library.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

import { openBrowser } from '../support/browser.js';
import { fillLibrary, GAMES } from '../support/library.js';
import { temporaryFolder } from '../support/paths.js';

/** The place in `GAMES` of each tile. */
async function tiles(app) {
  return (await app.all('[data-game]', 'data-game')).map((id) => Number(id.slice(-12)));
}

test('a search finds the games whose tiles say so, and no others', async (t) => {
  const app = await openBrowser(t, { timezoneId: 'Europe/Berlin' });
  await fillLibrary(app);
  for (const [search, games] of [
    ['Computer', [0, 2, 4, 5]],
    ['level 2', [0]],
    ['2 moves', [2]],
    ['level 11', []],
    ['Black', [3]],
    ['Anna vs Mia', [1]],
    ['mia', [1, 5]],
    ['bunny', [0]],
    ['you won', [0]],
    ['lost', [4]],
    ['renju', [3]],
    ['19x19', [5]],
    ['star', [0]],
    ['trap saved comp', [5]],
    ['Mar 28', [2]],
    ['2:40 PM', [0]],
    ['march 2025 yellow', [6]],
    ['2024', []],
    ['1:39', [1]],
  ]) {
    await app.set('search', search);
    await app.expect(async () => [search, await tiles(app)], [search, games]);
  }
});

for (const locale of ['en', 'de', 'ja', 'ko', 'vi', 'zh-CN']) {
  test(`in ${locale}, every line of every tile finds its game`, async (t) => {
    const app = await openBrowser(t, { locale, timezoneId: 'Asia/Kolkata' });
    await fillLibrary(app);
    for (const index of GAMES.keys()) {
      const tile = `[data-game$="0${index}"]`;
      await app.set('search', '');
      await app.see(`[data-matches="${GAMES.length}"]`);
      const lines = await app.texts(`${tile} :is(.title bdi, .badge, .facts p)`);
      // A game must match every term, so lines can be tried together. The date tells it apart.
      for (const search of [lines.slice(0, -3).join(' '), ...lines.slice(-3, -1)]) {
        await app.set('search', 'qqq');
        await app.gone('[data-game]');
        await app.set('search', `${lines.at(-1)} ${search}`);
        await app.expect(async () => [search, await tiles(app)], [search, [index]]);
      }
    }
  });
}

test('each deletion is named, and can be undone after the next', async (t) => {
  const app = await openBrowser(t);
  await fillLibrary(app, 2);
  await app.click('[data-game$="0"] [data-action="delete"]');
  assert.match(await app.notice('deleted'), /You vs Bunny · You won · Mar 3\d, 2025/);
  await app.click('[data-game$="1"] [data-action="delete"]');
  assert.match(await app.notice('deleted'), /Anna vs Mia · Anna won/);
  await app.act('show-deleted');
  await app.expect(() => tiles(app), [1, 0]);
  assert.deepEqual(await app.violations(), []);
  for (const index of [0, 1]) {
    await app.click(`[data-game$="${index}"] [data-action="restore-game"]`);
    await app.gone(`[data-game$="${index}"]`);
  }
  await app.set('shelf', 'all');
  await app.expect(() => tiles(app), [0, 1]);
  assert.deepEqual(await app.violations(), []);
});

test('the Library is as it was left after any other screen', async (t) => {
  const app = await openBrowser(t);
  await fillLibrary(app, 84);
  await app.set('shelf', 'finished');
  await app.set('search', 'four');
  await app.see('[data-matches="36"]');
  await app.act('next-page');
  await app.expect(() => app.count('[data-game]'), 12);
  const review = '[data-game]:nth-child(5) [data-action="review"]';
  await app.locate(review);
  const look = async () => [
    await tiles(app),
    await app.all('[name="shelf"]:checked', 'value'),
    await app.evaluate(() => document.querySelector('[name="search"]')?.value),
    await app.evaluate(() => Math.round(document.querySelector('main').scrollTop)),
  ];
  const left = await look();
  assert(left.at(-1) > 300, 'the page is scrolled');
  // A tap on the menu would first scroll up to it.
  const jump = (screen) =>
    app.evaluate((s) => document.querySelector(`[data-nav="${s}"]`).click(), screen);
  for (const screen of ['review', 'home', 'me']) {
    await (screen === 'review' ? app.click(review) : jump(screen));
    await app.see(`[data-screen="${screen}"]`);
    await jump('library');
    await app.expect(look, left);
  }
});

test('opening the current game goes to the board, but a file found among the games does not', async (t) => {
  const app = await openBrowser(t);
  const file = path.join(temporaryFolder(), 'game.txt');
  writeFileSync(file, '4453');
  await app.open('4453');
  await app.go('library');
  await app.host('open_file', { path: file });
  await app.see('[data-screen="game"]');

  await app.quit();
  writeFileSync(path.join(app.data, 'games', 'found.txt'), '77');
  await app.launch();
  await app.go('library');
  assert.match(await app.notice('opened'), /games folder/);
  await app.see('[data-screen="library"] [data-matches="2"]');
});

test('a binary file is said not to be a game, and a full disk is named', async (t) => {
  const app = await openBrowser(t);
  const file = path.join(temporaryFolder(), 'holiday');
  const restore = async (content) => {
    writeFileSync(file, content);
    await app.host('answer_dialog', { path: file });
    await app.act('restore');
    return app.notice('not-opened');
  };
  await app.go('settings');
  const squares = Array.from({ length: 999 }, (_, n) => n * n).join();
  for (const [content, cause] of [
    [gzipSync(squares), /^Could not open holiday\. This is a gzip archive\./],
    ['%PDF-1.4\n(;)', /^Could not open holiday\. This is not a game\./],
  ]) {
    assert.match(await restore(content), cause);
    await app.dismissNotices();
  }
  await app.host('set_disk_full', { full: true });
  assert.match(await restore('(;GM[4];B[hh])(;GM[4];B[aa])'), /^The disk is full, so the games/);
  await app.host('set_disk_full', { full: false });
});

test('exporting a picture says that it is being drawn, until it is', async (t) => {
  const app = await openBrowser(t);
  await app.open('4453');
  await app.evaluate(() => {
    const { toBlob } = HTMLCanvasElement.prototype;
    const gate = new Promise((resolve) => (window.finishDrawing = resolve));
    HTMLCanvasElement.prototype.toBlob = function (done) {
      void gate.then(() => toBlob.call(this, done));
    };
  });
  await app.host('answer_dialog', { path: path.join(temporaryFolder(), 'out.png') });
  await app.act('export');
  await app.act('export-picture');
  await app.see('[data-progress="picture"]');
  await app.evaluate(() => window.finishDrawing());
  await app.notice('exported');
  await app.gone('dialog[open]');
});

test('Load shows a new save, whatever was searched for before', async (t) => {
  const app = await openBrowser(t);
  await app.open('4453');
  await app.go('library');
  await app.see('[data-game]');
  await app.set('search', 'nobody');
  await app.gone('[data-game]');
  await app.go('game');
  await app.save('Mine');
  await app.dismissNotices();
  await app.act('load');
  await app.see('[data-action="load-game"][title="Mine"]');
});
