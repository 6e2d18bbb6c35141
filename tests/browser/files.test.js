// What needs a file dialog or a full disk, which the bridge can stand in for.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { openBrowser } from '../support/browser.js';
import { temporaryFolder } from '../support/paths.js';

test('on a full disk play goes on, and "not saved" shows until the retry works', async (t) => {
  const app = await openBrowser(t);
  await app.start('four-person');
  await app.host('set_disk_full', { full: true });
  await app.play('4');
  await app.see('[data-not-saved]');
  await app.play('5');
  await app.host('set_disk_full', { full: false });
  await app.gone('[data-not-saved]');
  await app.relaunch();
  await app.expectMoves('d1 e1');
});

test('a game is exported as text and as a picture, and the Library as a backup', async (t) => {
  const app = await openBrowser(t);
  const file = path.join(temporaryFolder(), 'out');
  const exported = async (format) => {
    await app.host('answer_dialog', { path: file });
    await app.act('export');
    await app.act(`export-${format}`);
    await app.notice('exported');
    return readFileSync(file, 'latin1');
  };
  await app.open('4453');
  assert.equal((await exported('moves')).trim(), '4453');
  assert.match(await exported('picture'), /^\x89PNG/);

  await app.go('settings');
  await app.host('answer_dialog', { path: file });
  await app.act('back-up');
  await app.notice('backed-up');

  const other = await openBrowser(t);
  await other.go('settings');
  await other.host('answer_dialog', { path: file });
  await other.act('restore');
  await other.notice('restored');
  await other.go('library');
  await other.expect(() => other.count('[data-game]'), 1);
});
