// Undo, Restart and quick hands, between two people.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { openWindow } from '../support/window.js';

test('undo and input', async (t) => {
  const app = await openWindow(t, { motion: true });

  await t.test('an unavailable action looks so and says why', async () => {
    await app.start('four-person', { 'name-1': 'Ann', 'name-2': 'Bo' });
    await app.see('[data-action="undo"][aria-disabled="true"]');
    await app.act('undo');
    assert.match(await app.notice('refused'), /no move to take back/);
  });

  await t.test('a win that is undone and made again counts once', async () => {
    await app.play('1122334');
    await app.act('undo');
    await app.expectStatus('playing');
    await app.gone('[data-winning-line]');
    await app.act('redo');
    await app.expectStatus('first-won');
    await app.act('undo');
    await app.expectStones(6);
    await app.play('4');
    await app.act('rematch');
    await app.expectStones(0);
    assert.match((await app.texts('[data-status]'))[0], /Bo.* to move/);
    assert.deepEqual((await app.invoke('snapshot')).game.score.wins, [1, 0]);
  });

  await t.test('Undo, or the notice, brings back a restarted game', async () => {
    await app.play('45');
    await app.holdNotices();
    for (const way of ['bring-back', 'undo']) {
      await app.act('restart');
      await app.expectMoves('');
      await app.act(way);
      await app.expectMoves('d1 e1');
    }
  });

  await t.test('moves 30 ms apart are drawn as they were accepted', async () => {
    await app.start('four-person');
    await app.dismissNotices();
    const points = [];
    for (const column of 'abcbaccg') points.push(await app.locate(`[data-cell="${column}4"]`));
    await app.clicksAt(points, 30);
    await app.expectMoves('a1 b1 c1 b2 a2 c2 c3 g1');
    const drawn = (color) => app.all(`[data-owner="${color}"]`, 'data-cell');
    assert.deepEqual((await drawn('first')).sort(), ['a1', 'a2', 'c1', 'c3']);
    assert.deepEqual((await drawn('second')).sort(), ['b1', 'b2', 'c2', 'g1']);
    assert.deepEqual(await app.all('[data-last]', 'data-last'), ['g1']);
  });
});
