// The computer, hints, analysis and Swap2 in the real window.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { until } from '../support/wait.js';
import { openWindow } from '../support/window.js';

test('the computer', async (t) => {
  const app = await openWindow(t);
  const hinted = () => app.all('[data-mark="ring"]', 'data-at');

  for (const [game, cell] of [
    ['four', 'd1'],
    ['five', 'h8'],
  ]) {
    await t.test(`${game} in a row: it answers, hints, and Undo takes both back`, async () => {
      await app.start(`${game}-computer`, { level: 3 });
      await app.play(cell);
      await app.expectStones(2);
      await app.act('hint');
      await app.see('[data-mark="ring"]');
      await app.play((await hinted())[0]);
      await app.expectStones(4);
      await app.act('undo');
      await app.expectStones(2);
      await app.act('undo');
      await app.expectStones(0);
    });
  }

  await t.test('after a quit on its turn it moves once, at the level last chosen', async () => {
    await app.set('level', 1);
    // Out of sight it does not move, so the quit is sure to come on its turn.
    await app.invoke('attend', { attention: 'away' });
    await app.play('a1');
    await app.relaunch();
    await app.expectStones(2);
    await app.see('[name="level"] [value="1"]:checked');
    await app.act('undo');
    await app.expectStones(0);
  });

  await t.test('analysis values each column, and the hint agrees', async () => {
    await app.open('121212');
    await app.act('analyse');
    await app.see('[data-note="1"].tone-good');
    await app.see('[data-note="7"].tone-bad');
    assert.match((await app.texts('[data-note="1"]'))[0], /wins in\W*1/);
    await app.act('hint');
    await app.expect(hinted, ['a4']);
  });

  await t.test('analysis lists the best points, and can be paused', async () => {
    await app.open('a1 a3 b1 c5 c1 e7 d1 g9');
    await app.see('[data-candidate="e1"] .tone-good');
    await app.act('analyse');
    await app.gone('[data-candidate]');
    assert.equal((await app.invoke('snapshot')).advice.seekingAnalysis, false);
  });

  await t.test('Swap2 between two people is explained at each step, and undoes', async () => {
    const explains = (words) =>
      until(words, async () => (await app.texts('[data-detail]'))[0]?.includes(words));
    await app.start('five-person', { opening: 'swap2' });
    await explains('place black, white, black');
    await app.play('h8 h9 i9');
    await explains('or add two stones');
    await app.act('add-two');
    await explains('place white, then black');
    await app.play('c3 d4');
    await app.act('take-second');
    await app.expectMoves('h8 h9 i9 add-two c3 d4 take-second');
    await app.act('undo');
    await app.see('[data-action="take-first"]');
  });

  await t.test('in Swap2 the computer opens, and plays the colour left to it', async () => {
    await app.start('five-computer', { level: 1, opening: 'swap2', starter: 'two' });
    await app.act('take-first');
    await app.expectStones(4);
    assert.equal(await app.count('[data-owner="second"]'), 2);
  });
});
