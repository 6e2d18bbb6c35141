// The whole board and the actions are in view at every size. Pictures go to tests/artifacts.
import { test } from 'node:test';

import { layoutFaults } from '../support/page.js';
import { artifact } from '../support/paths.js';
import { openWindow } from '../support/window.js';

const SIZES = [
  [320, 568],
  [640, 360],
  [820, 1180],
  [1280, 800],
  [3440, 1440],
];

const GAMES = { 'four in a row, won': '1122334', 'five in a row': 'h8i9j10a1o15' };

test('the layout', async (t) => {
  const app = await openWindow(t);
  for (const [name, moves] of Object.entries(GAMES)) {
    await app.open(moves);
    await app.notice('opened');
    for (const [width, height] of SIZES) {
      await t.test(`${name} at ${width}x${height}`, async () => {
        await app.resize(width, height);
        await app.dismissNotices();
        await app.screenshot(artifact(`${name} ${width}x${height}.png`));
        await app.expect(() => app.evaluate(layoutFaults), []);
      });
    }
    await app.resize(...SIZES[0]);
  }
});
