// The board under a finger, and what is drawn on it.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { openBrowser } from '../support/browser.js';

const cellBox = (app, cell) => app.page.locator(`[data-cell="${cell}"]`).boundingBox();

/** Moves fingers from their first points to their second, and lifts them. */
async function gesture(app, from, to) {
  const session = await app.context.newCDPSession(app.page);
  const send = (type, points) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
  await send('touchStart', from);
  await send('touchMove', to);
  await send('touchEnd', []);
}

test('the first tap says to tap again, and its stone enters no other game', async (t) => {
  const app = await openBrowser(t, { reducedMotion: 'reduce' });
  await app.start('five-person');
  const before = await cellBox(app, 'c1');
  for (const leave of ['restart', 'other game']) {
    await app.pick('c1');
    await app.expect(() => app.texts('[data-tap-again]'), ['Tap again to play c1']);
    assert.deepEqual(await cellBox(app, 'c1'), before);
    if (leave === 'restart') {
      await app.act('restart');
    } else {
      await app.act('new-game');
      await app.set('game', 'four');
      await app.act('start');
    }
    await app.gone('[data-preview], [data-tap-again]');
  }
});

test('a pinch zooms and a drag pans, neither plays, and a tap stays exact', async (t) => {
  const app = await openBrowser(t, { reducedMotion: 'reduce' });
  await app.start('five-person');
  const whole = await cellBox(app, 'h8');
  const { x, y } = await app.locate('[data-cell="h8"]');
  const fingers = (apart) => [-apart, apart].map((side) => [x + side, y]);
  await gesture(app, fingers(30), fingers(90));
  await app.see('[data-action="whole-board"]');
  const zoomed = await cellBox(app, 'h8');
  assert(Math.abs(zoomed.width / whole.width - 3) < 0.05);
  await gesture(app, [[x, y]], [[x - 60, y]]);
  await app.expect(async () => Math.round(zoomed.x - (await cellBox(app, 'h8')).x), 60);
  assert.equal(await app.count('[data-owner], [data-preview]'), 0);

  await app.play('j9');
  assert.equal(await app.moves(), 'j9');
  await app.act('whole-board');
  await app.expect(() => cellBox(app, 'h8'), whole);
});

test('a threat in four in a row wears its owner’s colour', async (t) => {
  const app = await openBrowser(t, { reducedMotion: 'reduce' });
  await app.go('settings');
  await app.set('threats', true);
  await app.open('112233');
  for (const [color, cell] of Object.entries({ first: 'd1', second: 'd2' })) {
    await app.see(`[data-mark="band"][data-color="${color}"] [data-completes="${cell}"]`);
  }
});

test('analysis labels follow the text size, and fit in German on 9x9', async (t) => {
  const app = await openBrowser(t, { locale: 'de', reducedMotion: 'reduce' });
  await app.start('four-person', { width: 9, height: 9 });
  await app.play('22334');
  await app.act('analyse');
  await app.see('[data-note].tone-bad');
  const measure = (percent) => {
    document.documentElement.style.fontSize = `${percent}%`;
    const notes = [...document.querySelectorAll('[data-note]')];
    const spills = (e) => e.scrollWidth > e.clientWidth || e.scrollHeight > e.clientHeight;
    return [notes.filter(spills).length, parseFloat(getComputedStyle(notes[0]).fontSize)];
  };
  for (const size of [
    [360, 640],
    [820, 1180],
  ]) {
    await app.resize(...size);
    const [usual, large] = [await app.evaluate(measure, 100), await app.evaluate(measure, 150)];
    assert.deepEqual([usual[0], large[0]], [0, 0]);
    if (size[0] > 360) assert(large[1] > usual[1], `${large[1]} px is more than ${usual[1]} px`);
  }
});
