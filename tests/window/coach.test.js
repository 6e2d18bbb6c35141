import assert from 'node:assert/strict';
import { test } from 'node:test';

import { openWindow } from '../support/window.js';

const rings = async (app) => (await app.all('[data-mark="ring"]', 'data-at')).sort();

test('the review of 4455326 shows the open three, and a retry hides the answer', async (t) => {
  const app = await openWindow(t, { args: ['4455326'] });
  await app.act('review');
  await app.see('[data-reviewed="true"]');
  await app.see('[data-turning-point]');
  const [sentence] = await app.texts('[data-reason="open-three"]');
  assert.match(sentence, /three on the bottom row with both ends open/);
  assert.deepEqual(await rings(app), ['b1', 'c1', 'd1', 'e1', 'f1']);

  await app.act('refutation');
  await app.press('ArrowRight', 'ArrowRight');
  await app.see('[data-winning-line]');
  await app.act('leave-line');
  await app.expectStones(4);

  await app.act('retry');
  await app.see('[data-phase="open"]');
  assert.equal(await app.count('[data-mark]'), 0);
  await app.act('solution');
  await app.see('[data-phase="revealed"]');
  await app.see('[data-mark="ghost"]');
});

test('a lost game is reviewed, its mistake retried, and met again in Practice', async (t) => {
  const app = await openWindow(t);
  await app.start('four-computer', { level: 8 });
  // A first move is no puzzle, so it is sound. The rest go along the edges until the computer wins.
  await app.play('d1');
  await app.expectStones(2);
  while ((await app.all('[data-status]', 'data-status'))[0] === 'playing') {
    const taken = await app.all('[data-owner]', 'data-cell');
    await app.play(['a6', 'g6', 'b6', 'f6'].find((top) => !taken.includes(top)));
    await app.expect(async () => (await app.count('[data-owner]')) - taken.length, 2);
  }
  await app.expectStatus('second-won');

  await app.act('review');
  await app.see('[data-reviewed="true"]');
  await app.see('[data-reason]');
  await app.act('retry');
  await app.see('[data-phase="open"]');
  const position = await app.all('[data-owner]', 'data-cell');
  await app.act('solution');
  await app.see('[data-phase="revealed"]');
  const [answer] = await app.all('[data-mark="ghost"]', 'data-at');

  await app.relaunch();
  await app.go('me');
  await app.see('[data-mistakes]');
  await app.go('practice');
  const [due] = await app.see('[data-due]').then(() => app.all('[data-due]', 'data-due'));
  await app.act('practise-mistakes');
  for (let left = Number(due); ; left -= 1) {
    assert(left > 0, 'the mistake is among those due');
    await app.see('[data-phase="open"]');
    const shown = String(await app.all('[data-owner]', 'data-cell'));
    if (shown === String(position)) break;
    await app.act('skip');
    await app.expect(
      async () => String(await app.all('[data-owner]', 'data-cell')) !== shown,
      true,
    );
  }
  await app.play(answer);
  await app.see('[data-phase="solved"], [data-phase="open"]');
});

test('a game is played and reviewed by keyboard alone', async (t) => {
  const app = await openWindow(t);
  await app.keyIn('[data-start="four-person"]', 'Enter');
  await app.activate('start');
  await app.see('[data-screen="game"] [data-cell]');
  await app.press(...'4455326');
  await app.expectStatus('first-won');

  await app.activate('review');
  await app.see('[data-reason="open-three"]');
  await app.see('[data-reviewed="true"]');
  await app.press('ArrowLeft');
  await app.expectStones(3);
  await app.press('ArrowRight');
  await app.expectStones(4);
  await app.activate('refutation');
  await app.expect(() => app.hasFocus('h1'), true);
  await app.activate('leave-line');
  await app.activate('retry');
  await app.see('[data-phase="open"]');
  await app.press('3');
  await app.see('[data-phase="solved"]');
  await app.activate('continue');
  await app.see('[data-screen="review"] [data-reason="open-three"]');
});
