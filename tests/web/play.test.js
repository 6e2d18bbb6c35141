// Playing, saving, reviewing and learning, by touch, in the browser app.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { openBrowser } from '../support/browser.js';
import { temporaryFolder } from '../support/paths.js';
import { alternate, enterLobby, linkOf, startServer, submit } from '../support/server.js';
import { builtSite, openSite } from '../support/site.js';
import { until } from '../support/wait.js';
import { openWeb, recordSearches } from '../support/web.js';

test('a visit', async (t) => {
  const site = await openSite(t);
  const sendEngines = site.hold(/engine_module|core-rest/);
  const sendBook = site.hold(/\.book$/);
  const app = await openWeb(t, site.url, { prepare: recordSearches });

  await t.test('play begins without the engines, and they without the book', async () => {
    await app.start('five-computer', { level: 3 });
    await app.play('h8');
    await app.notice('downloading');
    sendEngines();
    await app.expectStones(2);
    await app.start('four-computer', { level: 8 });
    await app.play('4');
    await app.notice('downloading');
    sendBook();
    await app.expectStones(2);
  });

  await t.test('hint, undo, restart, save and load', async () => {
    await app.act('hint');
    await app.see('[data-mark="ring"]');
    await app.act('undo');
    await app.expectStones(0);
    await app.start('four-person');
    await app.play('445');
    await app.save('Opening');
    await app.act('restart');
    await app.expectMoves('');
    await app.load('Opening');
    await app.expectMoves('d1 d2 e1');
    await app.notice('evictable');
  });

  await t.test('a search is stopped in its worker, which goes on to the next', async () => {
    await app.invoke('configure', { change: { thinkSeconds: 30 } });
    await app.open('h8 i9 j8');
    await app.act('analyse');
    await app.see('[data-candidate]');
    await app.act('analyse');
    await until('the stop', () => app.evaluate(() => window.searches.at(-1).ended));
    assert(await app.evaluate(() => window.searches.at(-1).stopped));
    assert.equal(await app.evaluate(() => window.workersMade), 2);
  });

  await t.test('a review survives a reload, and its mistake is retried', async () => {
    await app.open('4455326');
    await app.act('review');
    await app.see('[data-reviewed="true"]');
    await app.reload();
    await app.see('[data-screen="review"] [data-reason="open-three"]');
    await app.act('retry');
    await app.see('[data-phase="open"]');
    await app.play('3');
    await app.see('[data-phase="solved"]');
  });

  await t.test('Learn sets a puzzle, which a reload keeps, and shows its solution', async () => {
    for (const screen of ['review', 'game']) {
      await app.act('back');
      await app.see(`[data-screen="${screen}"]`);
    }
    await app.go('practice');
    await app.act('practise-four');
    await app.see('[data-phase="open"]');
    const position = await app.all('[data-owner]', 'data-cell');
    await app.reload();
    await app.expect(() => app.all('[data-owner]', 'data-cell'), position);
    await app.act('solution');
    await app.see('[data-phase="revealed"]');
    await app.act('back');
    await app.see('[data-screen="practice"]');
  });

  await t.test('Back closes a dialog and retraces the screens, also after a reload', async () => {
    const travel = async (steps, screen) => {
      await app.evaluate((n) => history.go(n), steps);
      await app.see(`[data-screen="${screen}"]`);
    };
    for (const screen of ['home', 'me', 'library']) await app.go(screen);
    await app.reload();
    await app.see('[data-screen="library"]');
    await app.act('menu');
    await app.see('dialog[open]');
    await travel(-1, 'library');
    await app.gone('dialog[open]');
    await travel(-1, 'me');
    await travel(-1, 'home');
    await travel(1, 'me');
  });

  await t.test('Back leaves the editor with its stones, and a reload keeps the study', async () => {
    await app.go('library');
    await app.act('studies');
    await app.reload();
    await app.act('new-study');
    await app.act('set-up');
    await app.see('[data-setup]');
    await app.play('h8');
    await app.expectStones(1);
    await app.evaluate(() => history.back());
    await app.act('study-tools');
    await app.act('set-up');
    await app.expectStones(1);
    await app.act('confirm');
    await app.gone('[data-setup]');
    await app.saved();
    await app.reload();
    await app.see('[data-action="study-tools"]');
    await app.expectStones(1);
  });

  await t.test('files go out and in, and backups to the installed app and back', async () => {
    await app.open('4453');
    await app.act('export');
    const { name, file } = await app.download('export-moves');
    assert.deepEqual([name, readFileSync(file, 'utf8').trim()], ['inarow.txt', '4453']);
    await app.go('settings');
    const backup = await app.download('back-up');

    const installed = await openBrowser(t);
    await installed.open('1122');
    await installed.save('Installed');
    await installed.go('settings');
    await installed.host('answer_dialog', { path: backup.file });
    await installed.act('restore');
    await installed.notice('restored');
    const both = `${temporaryFolder()}/both`;
    await installed.host('answer_dialog', { path: both });
    await installed.act('back-up');
    await installed.notice('backed-up');
    await installed.load('Opening');

    await app.upload('restore', both);
    await app.notice('restored');
    await app.load('Installed');
    await app.expectMoves('a1 a2 b1 b2');
  });
});

test('two browsers play on the server that serves the app, through a reload', async (t) => {
  const { address } = await startServer(t, ['--web', builtSite()]);
  const [ann, bo] = await Promise.all([0, 1].map(() => openWeb(t, `http://${address}/app`)));
  await enterLobby(ann, address, 'Ann');
  await submit(ann, 'create', { starter: 'host' });
  await bo.go('online');
  assert.equal(await bo.count('[data-action="host"]'), 0);
  await submit(bo, 'join', { name: 'Bo', address: await linkOf(ann) });
  await alternate([ann, bo], [...'1122']);
  await ann.reload();
  await alternate([ann, bo], [...'334']);
  await bo.expectStatus('first-won');
  // They would complain of the server's going.
  for (const app of [ann, bo]) await app.quit();
});
