// A phone and a tablet, by touch.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { openBrowser } from '../support/browser.js';
import { layoutFaults } from '../support/page.js';

const SIZES = [
  [360, 640],
  [640, 360],
  [820, 1180],
];

const GAMES = [
  { way: 'four-person', opening: 'a1 a2 b1 b2', ending: 'c1 c2 d1' },
  { way: 'five-person', opening: 'h8 a1 i8 o15', ending: 'j8 a15 k8 o1 l8' },
];

for (const size of SIZES) {
  test(`both games are played, undone, saved and loaded at ${size.join('x')}`, async (t) => {
    const app = await openBrowser(t, { size });
    for (const { way, opening, ending } of GAMES) {
      await app.start(way);
      await app.play(`${opening} g1`);
      await app.act('undo');
      await app.expectMoves(opening);
      await app.save(way);
      await app.play(ending);
      await app.expectStatus('first-won');
    }
    await app.relaunch();
    for (const { way, opening } of GAMES) {
      await app.load(way);
      await app.expectMoves(opening);
      await app.dismissNotices();
      assert.deepEqual(await app.evaluate(layoutFaults), []);
    }
  });
}

test('on small cells a tap previews, a tap elsewhere moves the preview, a tap on it plays', async (t) => {
  const app = await openBrowser(t, { size: [360, 640] });
  await app.start('five-person');
  for (const cell of ['h8', 'i8']) {
    await app.pick(cell);
    await app.expect(() => app.all('[data-preview]', 'data-preview'), [cell]);
  }
  assert.deepEqual((await app.invoke('snapshot')).game.moves, []);
  await app.pick('i8');
  await app.expectMoves('i8');
  await app.gone('[data-preview]');
});

test('a tap on an unavailable action says why', async (t) => {
  const app = await openBrowser(t);
  await app.start('four-person');
  await app.act('redo');
  assert.match(await app.notice('refused'), /No move has been taken back/);
});
