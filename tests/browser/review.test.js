import assert from 'node:assert/strict';
import { test } from 'node:test';

import { openBrowser } from '../support/browser.js';

const GAMES = { four: '4455326', five: 'h8 h9 i8 i9 j8 j9 k8 l8 g8' };

function fitsWithoutScrolling() {
  const main = document.querySelector('main');
  return main.scrollHeight <= main.clientHeight;
}

async function swipe(app, across) {
  const { x, y } = await app.locate('[role="grid"]');
  const input = await app.context.newCDPSession(app.page);
  // The finger rests before it lifts, or Chromium would spend the next tap on stopping a fling.
  const now = Date.now() / 1000;
  const touch = (type, ago, ...touchPoints) =>
    input.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: now - ago });
  await touch('touchStart', 0.4, { x, y });
  await touch('touchMove', 0.3, { x: x + across, y });
  await touch('touchEnd', 0);
}

for (const size of [
  [360, 640],
  [640, 360],
  [820, 1180],
]) {
  test(`both games are reviewed by tap and swipe at ${size.join('x')}`, async (t) => {
    const app = await openBrowser(t, { size, reducedMotion: 'reduce' });
    for (const moves of Object.values(GAMES)) {
      await app.open(moves);
      await app.act('review');
      await app.see('[data-reviewed="true"]');
      await app.see('[data-reason]');
      assert(await app.evaluate(fitsWithoutScrolling));
      const stones = await app.count('[data-owner]');
      await app.act('previous');
      await app.expectStones(stones - 1);
      await swipe(app, -80);
      await app.expectStones(stones);
      await app.act('better');
      await app.see('[data-action="leave-line"]');
    }
  });
}

test('on a phone the board keeps its size through the story, and each step has its words', async (t) => {
  const app = await openBrowser(t, { size: [360, 640], reducedMotion: 'reduce' });
  const width = () => app.evaluate(() => document.querySelector('[role="grid"]').clientWidth);
  const words = async () => (await app.texts('section .words p'))[0];
  await app.open(GAMES.four);
  const inPlay = await width();
  await app.act('review');
  await app.see('[data-reviewed="true"]');
  for (const point of ['decided', 'built', 'two-threats', 'last-chance']) {
    await app.see(`[data-story="${point}"]`);
    assert((await width()) >= 0.97 * inPlay, point);
    await app.act('story-next');
  }

  await app.act('refutation');
  for (const caption of [/two threats at once/, /blocks one threat/, /completes the line/]) {
    await app.expect(async () => caption.test(await words()), true);
    await app.act('next');
  }
  await app.act('leave-line');
  await app.act('values');
  await app.expect(() => app.texts('[data-note="3"]'), ['wins in 2']);
});

/**
 * Plays badly against a computer that starts, until the coach steps in. It does not when a deep
 * mistake has left no defence, so a game that is lost that way starts again.
 */
async function playAlongTheEdge(app) {
  await app.expectStones(1);
  for (let stones = 3; !(await app.count('[data-pause]')); stones += 2) {
    const { game } = await app.invoke('snapshot');
    if (game.outcome) {
      await app.act('restart');
      return playAlongTheEdge(app);
    }
    await app.play(game.board.legal[0]);
    await app.expect(
      async () =>
        (await app.count('[data-pause]')) > 0 || (await app.count('[data-owner]')) === stones,
      true,
    );
  }
}

test('a finger previews the point that it shows to the coach', async (t) => {
  const app = await openBrowser(t, { reducedMotion: 'reduce', pause: 0 });
  await app.start('five-computer', { level: 8, teaching: true, starter: 'two' });
  await playAlongTheEdge(app);
  const { game } = await app.invoke('snapshot');
  const cell = 'm14';
  assert(!game.board.stones.some((stone) => stone.cell === cell));
  await app.page.tap(`[data-cell="${cell}"]`);
  await app.see(`[data-tap-again="${cell}"]`);
  assert.equal((await app.invoke('snapshot')).advice.pause.guess, null);
  await app.page.tap(`[data-cell="${cell}"]`);
  await app.expect(async () => (await app.invoke('snapshot')).advice.pause.guess, cell);
});

test('a teaching game stops, lets the player look, and takes the move back', async (t) => {
  const app = await openBrowser(t, { reducedMotion: 'reduce', pause: 0 });
  await app.start('four-computer', { level: 8, teaching: true, starter: 'two' });
  await playAlongTheEdge(app);
  assert.equal(await app.count('[data-mark]'), 0);
  const stones = await app.count('[data-owner]');
  await app.act('show-me');
  await app.see('[data-pause="shown"]');
  await app.see('[data-mark="ghost"]');
  const words = await app.page.locator('[data-pause] [data-detail]').boundingBox();
  assert(words.width > 300, 'the buttons are not beside the words');
  assert.deepEqual(await app.violations(), []);
  await app.act('take-back');
  await app.expectStones(stones - 1);
  await app.act('hint');
  await app.see('[data-detail]');
});

test('a long step of a story is shown whole on a phone', async (t) => {
  const app = await openBrowser(t, { size: [360, 640], reducedMotion: 'reduce' });
  await app.go('settings');
  await app.set('language', 'de');
  await app.open('h8 g7 b2 h7 a15 f8 c15 g8 o15 f7 o1 e7 m1 i7');
  await app.act('review');
  await app.see('[data-reviewed="true"]');
  await app.see('[data-story="decided"]');
  const hidden = () => {
    const box = document.querySelector('[data-story] .words');
    return box.scrollHeight - box.clientHeight > 1;
  };
  await app.expect(() => app.evaluate(hidden), false);
});
