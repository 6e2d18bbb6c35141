// Save, quit and load, through the real store plugin.
import assert from 'node:assert/strict';
import { readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { openWindow } from '../support/window.js';

test('saving', async (t) => {
  const app = await openWindow(t);
  const titles = async () => (await app.all('[data-action="load-game"]', 'title')).sort();

  await t.test('the game, its history and the settings are there after a quit', async () => {
    await app.go('settings');
    await app.set('theme', 'dark');
    await app.start('four-person');
    await app.play('445');
    await app.save('Opening');
    await app.play('12');
    await app.act('undo');
    await app.expectStones(4);
    await app.relaunch();
    await app.expectMoves('d1 d2 e1 a1');
    await app.see('html[data-theme="dark"]');
    await app.act('redo');
    await app.expectMoves('d1 d2 e1 a1 b1');
  });

  await t.test(
    'a named copy loads as it was saved, and Undo takes back its last move',
    async () => {
      await app.load('Opening');
      await app.expectMoves('d1 d2 e1');
      await app.notice('shelved');
      await app.act('undo');
      await app.expectMoves('d1 d2');
    },
  );

  await t.test('the Library renames, deletes and brings back', async () => {
    await app.go('library');
    await app.set('shelf', 'all');
    await app.expect(() => app.count('[data-game] .art svg'), 2);
    await app.set('shelf', 'saved');
    await app.expect(titles, ['Opening']);
    await app.act('rename');
    await app.see('dialog[open]');
    await app.set('title', '五子棋 <b>');
    await app.act('confirm');
    await app.expect(titles, ['五子棋 <b>']);
    await app.gone('dialog[open]');
    await app.holdNotices();
    await app.act('delete');
    await app.expect(titles, []);
    await app.act('undelete');
    await app.expect(titles, ['五子棋 <b>']);
  });

  await t.test('a damaged file is set aside and reported, and the rest open', async () => {
    await app.quit();
    writeFileSync(path.join(app.data, 'settings.json'), '{ "the');
    await app.launch();
    assert.match(await app.notice('set-aside'), /settings\.json/);
    assert.equal(readdirSync(path.join(app.data, 'damaged')).length, 1);
    await app.load('五子棋 <b>');
    await app.expectMoves('d1 d2 e1');
  });
});
