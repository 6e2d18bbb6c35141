import { test } from 'node:test';

import { openBrowser } from '../support/browser.js';

const GAMES = { four: '4455326', five: 'h8 h9 i8 i9 j8 j9 k8 l8 g8' };

async function swipe(app, across) {
  const { x, y } = await app.locate('[role="grid"]');
  const input = await app.context.newCDPSession(app.page);
  const touch = (type, ...touchPoints) =>
    input.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x, y });
  await touch('touchMove', { x: x + across, y });
  await touch('touchEnd');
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
