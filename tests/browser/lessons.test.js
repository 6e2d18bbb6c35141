import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';

import { openBrowser } from '../support/browser.js';
import { temporaryFolder } from '../support/paths.js';

const at = (app, step, phase) => app.see(`[data-step="${step}"][data-phase="${phase}"]`);

async function progress(app, game) {
  await app.go('practice');
  await app.set('course', game);
  await app.see(`[data-next-lesson^="${game}"]`);
  const met = '[data-lesson]:not([data-progress="new"])';
  const [ids, states] = [await app.all(met, 'data-lesson'), await app.all(met, 'data-progress')];
  return ids.map((id, place) => `${id} ${states[place]}`);
}

async function expectKept(app) {
  assert.deepEqual(await progress(app, 'four'), ['four-directions done', 'four-open-ends begun']);
  assert.deepEqual(await progress(app, 'five'), ['five-fours done']);
}

/** Takes the steps in order. `answer` enters one move, and `goOn` leaves a solved step. */
async function take(app, steps, { from = 0, answer, goOn }) {
  for (const [place, moves] of steps.entries()) {
    const step = from + place;
    if (place) await goOn();
    for (const move of moves) {
      await at(app, step, 'open');
      await answer(move);
    }
    await at(app, step, 'solved');
  }
}

async function byKeyboard(app) {
  await app.keyIn('[data-nav="practice"]', 'Enter');
  await app.activate('start-lesson');
  const keys = {
    async answer(column) {
      const before = await app.count('[data-owner]');
      await app.press(column);
      await app.expect(async () => (await app.count('[data-owner]')) > before, true);
    },
    async goOn() {
      await app.expect(() => app.hasFocus('[data-action="continue"]'), true);
      await app.press('Enter');
    },
  };
  await take(app, ['', '', '', '4', '4'], keys);
  await keys.goOn();
  await at(app, 5, 'open');
  await app.press('1');
  await app.see('[data-fault="unblocked"]');
  assert.deepEqual(await app.texts('[data-sentence]'), [
    'That does not stop Yellow, who wins by playing column 4.',
  ]);
  await app.see('[data-mark="ghost"][data-at="d3"]');
  await app.press('Enter');
  await take(app, ['4', '3', '45'], { from: 5, ...keys });
  await app.activate('leave-lesson');
}

async function byTouch(app) {
  await app.set('course', 'five');
  await app.act('start-lesson');
  const touch = { answer: (cell) => app.play(cell), goOn: () => app.act('continue') };
  await take(app, [[], [], [], ['h3'], ['d5'], ['f6'], ['g6', 'i6'], ['f4', 'f8']], touch);
  await app.see('[data-winning-line]');
  await app.act('leave-lesson');
}

test('a new player takes lessons by keyboard and touch, and keeps them on another device', async (t) => {
  const app = await openBrowser(t, { reducedMotion: 'reduce' });
  await byKeyboard(app);
  await byTouch(app);

  await app.open('4455326');
  await app.act('review');
  await app.see('[data-reviewed="true"]');
  await app.click('[data-action="lesson"][data-lesson="four-open-ends"]');
  await app.see('[data-lesson-id="four-open-ends"]');
  await app.act('continue');
  await at(app, 1, 'solved');
  await app.act('back');
  await app.see('[data-reason="open-three"]');

  await app.relaunch();
  await expectKept(app);
  const file = path.join(temporaryFolder(), 'mine.inarow-backup');
  await app.go('settings');
  await app.host('answer_dialog', { path: file });
  await app.act('back-up');
  await app.notice('backed-up');

  const other = await openBrowser(t, { size: [1280, 800], touch: false, reducedMotion: 'reduce' });
  await other.host('open_file', { path: file });
  await other.notice('restored');
  await other.dismissNotices();
  await expectKept(other);
  await other.set('course', 'four');
  await other.act('start-lesson');
  await other.see('[data-lesson-id="four-open-ends"][data-step="1"]');
});

test('a tap on the board goes on from a step that only shows', async (t) => {
  const app = await openBrowser(t, { reducedMotion: 'reduce' });
  await app.go('practice');
  await app.click('[data-lesson="four-directions"]');
  await at(app, 0, 'solved');
  await app.pick('c4');
  await at(app, 1, 'solved');
  assert.equal(await app.count('[data-notice]'), 0);
});
