// Nothing on the board depends on hue alone.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { openBrowser } from '../support/browser.js';

/** Runs in the page: the share of pixels whose greys differ clearly between two cells. */
async function difference(png, cells) {
  const picture = await createImageBitmap(
    await (await fetch(`data:image/png;base64,${png}`)).blob(),
  );
  const [one, other] = cells.map((cell) => {
    const { x, y, width } = document.querySelector(`[data-cell="${cell}"]`).getBoundingClientRect();
    const canvas = new OffscreenCanvas(32, 32).getContext('2d');
    canvas.filter = 'grayscale(1)';
    canvas.drawImage(picture, x, y, width, width, 0, 0, 32, 32);
    return canvas.getImageData(0, 0, 32, 32).data.filter((_, index) => index % 4 === 0);
  });
  return one.filter((grey, index) => Math.abs(grey - other[index]) > 48).length / one.length;
}

/** `alike` shows that the measure can tell when two cells do look the same. */
const POSITIONS = [
  ['2244556', { alike: 'b1 d1', sides: 'd1 d2', 'last move': 'd1 f1' }],
  ['771122334', { 'winning line': 'b1 g1' }],
  ['c3c5e3e5g3', { alike: 'c3 e3', sides: 'c3 c5', 'last move': 'e3 g3' }],
  ['m3m5c3c5d3d5e3e5f3f5g3', { 'winning line': 'e3 m3' }],
];

test('in greyscale the sides, the last move and the winning line can be told apart', async (t) => {
  const app = await openBrowser(t, { size: [820, 1180], reducedMotion: 'reduce' });
  for (const [moves, pairs] of POSITIONS) {
    await app.open(moves);
    await app.notice('opened');
    await app.dismissNotices();
    await app.still();
    const png = (await app.page.screenshot()).toString('base64');
    for (const [what, cells] of Object.entries(pairs)) {
      const share = await app.evaluate(difference, png, cells.split(' '));
      assert.equal(share > 0.03, what !== 'alike', `${what} in ${moves}: ${share}`);
    }
  }
});
