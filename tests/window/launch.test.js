// `inarow FILE`, and launching while the app runs.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';

import { ROOT, temporaryFolder } from '../support/paths.js';
import { PATIENCE_MS } from '../support/wait.js';
import { openWindow } from '../support/window.js';

test('launching', async (t) => {
  const cwd = temporaryFolder();
  writeFileSync(path.join(cwd, 'my game.txt'), 'h8i9j10');
  const app = await openWindow(t, { args: [path.join(cwd, 'my game.txt')] });
  /** Fails unless the launch ends by itself, with success. */
  const launchAgain = (...args) =>
    promisify(execFile)(app.binary, args, { env: app.env, cwd, timeout: PATIENCE_MS });

  await t.test('a file named at launch is on the board', () => app.expectMoves('h8 i9 j10'));

  await t.test('a second launch hands over a move string or a stored game, and ends', async () => {
    const { id } = (await app.invoke('snapshot')).game;
    await app.go('settings');
    await launchAgain('4453');
    await app.expectMoves('d1 d2 e1 c1');
    await app.save('So that everything is on the disk');
    await launchAgain(path.join(app.data, 'games', `${id}.json`));
    await app.expectMoves('h8 i9 j10');
  });

  await t.test('a truncated file gets a plain message, and nothing is touched', async () => {
    const { id } = (await app.invoke('snapshot')).game;
    const cut = readFileSync(path.join(app.data, 'games', `${id}.json`), 'utf8').slice(0, 150);
    writeFileSync(path.join(cwd, 'cut.json'), cut);
    await launchAgain('cut.json');
    assert.match(await app.notice('not-opened'), /cut short/);
    assert.equal(await app.moves(), 'h8 i9 j10');
    assert.equal(readFileSync(path.join(cwd, 'cut.json'), 'utf8'), cut);
  });

  await t.test('a window on other data is independent', async (t) => {
    const other = await openWindow(t, { args: ['44'] });
    await other.expectMoves('d1 d2');
    await other.play('1');
    await app.play('a1');
    assert.deepEqual([await app.moves(), await other.moves()], ['h8 i9 j10 a1', 'd1 d2 a1']);
  });
});

test('a library named at launch is on the study board', async (t) => {
  const library = path.join(ROOT, 'crates/records/tests/fixtures/sample.lib');
  const app = await openWindow(t, { args: [library] });
  await app.see('[data-screen="study"] [data-cell]');
});
