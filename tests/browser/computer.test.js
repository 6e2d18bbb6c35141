// Input while the computer thinks. Here it thinks for an hour, so no test races it.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { openBrowser } from '../support/browser.js';

test('while the computer thinks, input is refused and Undo calls it off', async (t) => {
  const app = await openBrowser(t, { size: [1100, 760], touch: false, pause: 3_600_000 });
  await app.start('four-computer');
  await app.page.dblclick('[data-cell="d1"]');
  await app.pick('a1');
  assert.match(await app.notice('refused'), /computer’s turn/);
  assert.equal(await app.moves(), 'd1');

  await app.act('undo');
  await app.expectMoves('');
  // Searches run in order, so the one called off has ended by the time a hint shows.
  await app.act('hint');
  await app.see('[data-mark="ring"]');
  assert.equal(await app.moves(), '');
});
