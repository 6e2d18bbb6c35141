// The daily puzzle, from Home to a second device.
import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';

import { openBrowser } from '../support/browser.js';
import { temporaryFolder } from '../support/paths.js';

/** Runs in the page: whether no text in view is larger than the task. */
function isTaskLargest() {
  const size = (element) => parseFloat(getComputedStyle(element).fontSize);
  const task = document.querySelector('[data-task]');
  const texts = document.querySelectorAll('[data-screen] :is(h1, h2, p, span, strong, button)');
  const others = [...texts].filter((it) => it !== task && it.offsetWidth && it.textContent.trim());
  return others.every((it) => size(it) < size(task));
}

test('the daily puzzle is solved, and is still solved after a relaunch and a restore', async (t) => {
  const app = await openBrowser(t);
  await app.act('daily-four');
  await app.see('[data-phase="open"]');
  assert(await app.evaluate(isTaskLargest));
  await app.act('solution');
  await app.see('[data-phase="revealed"]');
  const line = await app.all('[data-mark="ghost"]', 'data-at');
  await app.act('try-again');
  for (const cell of line.filter((_, ply) => ply % 2 === 0)) {
    await app.see('[data-phase="open"], [data-phase="solved"]');
    if (await app.count('[data-phase="open"]')) await app.play(cell);
  }
  await app.see('[data-phase="solved"][data-idea]');
  const rating = await app.all('[data-rating]', 'data-rating');

  await app.relaunch();
  await app.see('[data-action="daily-four"][data-done="true"]');
  const file = path.join(temporaryFolder(), 'progress.inarow-backup');
  await app.host('answer_dialog', { path: file });
  await app.invoke('back_up');
  await app.notice('backed-up');

  const other = await openBrowser(t);
  await other.host('open_file', { path: file });
  await other.see('[data-action="daily-four"][data-done="true"]');
  await other.dismissNotices();
  await other.go('me');
  await other.see('[data-rating-chart]');
  assert.deepEqual(await other.all('[data-puzzle-record="four"] [data-rating]', 'data-rating'), rating);
});

test('a "win in 6" shows its whole solution', async (t) => {
  const app = await openBrowser(t);
  await app.invoke('coach_practise', { pile: 'four', index: 148 });
  await app.go('practice');
  await app.act('practise-four');
  await app.act('solution');
  await app.expect(() => app.count('[data-mark="ghost"]'), 11);
});
