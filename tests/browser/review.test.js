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
