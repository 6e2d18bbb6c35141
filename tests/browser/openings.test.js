// Tournament Renju, clocks and Caro at the board, by touch.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { openBrowser } from '../support/browser.js';
import { layoutFaults } from '../support/page.js';
import { until } from '../support/wait.js';

/** Chromium takes a tap within this time of one nearby for a double tap, which makes no choice. */
const DOUBLE_TAP_MS = 500;

const game = async (app) => (await app.invoke('snapshot')).game;
const marked = (app, kind) => app.all(`[data-mark="${kind}"]`, 'data-at');

/** Waits until the page shows every action so far, and the player is to act. */
function ownTurn(app) {
  return until('the player’s turn', async () => {
    const now = await game(app);
    return now.toAct === 'one' && (await app.count('[data-move]')) === now.moves.length && now;
  });
}

/** The first tap previews, and the second acts. */
async function tap(app, cell) {
  const before = await app.count('[data-move]');
  await app.pick(cell);
  await app.see(`[data-tap-again="${cell}"]`);
  await app.pick(cell);
  await until(`${cell} to be listed`, async () => (await app.count('[data-move]')) > before);
}

async function choose(app, choice) {
  const before = await app.count('[data-move]');
  await app.page.waitForTimeout(DOUBLE_TAP_MS);
  await app.act(choice);
  await until(`${choice} to be listed`, async () => (await app.count('[data-move]')) > before);
}

test('Taraguchi-10 with ten offered moves and a clock, against the computer', async (t) => {
  const app = await openBrowser(t, { size: [390, 844] });
  const choices = { teaching: false, rules: 'renju', opening: 'taraguchi-10', clock: 900 };
  await app.start('five-computer', { ...choices, increment: 5 });
  assert.deepEqual(await app.texts('[data-clock]'), ['15:00', '15:00']);
  assert.match((await app.texts('[data-action="rules"]'))[0], /Renju\s+Taraguchi-10/);
  assert.match((await app.texts('[name="level"] + span'))[0], /^Level \d$/);

  // The computer may swap, so the player takes Black whenever asked. If the computer holds Black
  // after stone 4 all the same, it has the choice, and the player starts again.
  for (let now = await ownTurn(app); now.prompt?.task !== 'offer'; now = await ownTurn(app)) {
    if (!now.prompt || now.prompt.task === 'pick' || now.moves.length > 7) {
      await app.act('restart');
      await app.expectMoves('');
    } else if (now.choices.includes('offer-ten')) await choose(app, 'offer-ten');
    else if (now.choices.length) await choose(app, 'take-first');
    else {
      assert.deepEqual(await app.all('[data-zone]', 'data-side'), [String(now.prompt.zone.side)]);
      // A poor third stone, in a corner of its zone, is one that the computer leaves to Black.
      const isFar = (cell) => !now.board.stones.length || /^[fj](6|10)$/.test(cell);
      await tap(app, now.board.legal.find(isFar) ?? now.board.legal[0]);
    }
  }
  await app.see('[data-opening-name]');

  const offers = [];
  while (offers.length < 10) {
    const { legal } = (await ownTurn(app)).board;
    assert.deepEqual(await marked(app, 'offer'), offers);
    offers.push(legal[legal.length >> 1]);
    await tap(app, offers.at(-1));
  }
  const { moves, prompt, clock } = await ownTurn(app);
  const [fifth, sixth] = moves.slice(-2);
  assert(offers.includes(fifth.action));
  assert.deepEqual([fifth.seat, sixth.seat, sixth.color, prompt], ['two', 'two', 'second', null]);
  assert.equal(clock.running, 'one');
  await app.see('[data-clock="running"]');
  await app.expectStones(6);
  await app.dismissNotices();
  assert.deepEqual(await app.evaluate(layoutFaults), []);

  await app.go('home');
  const paused = await until('a pause', async () => {
    const now = (await game(app)).clock;
    return !now.running && now;
  });
  await app.relaunch();
  const [before, after] = [paused, (await game(app)).clock].map(({ left }) => left);
  assert(after[0] <= before[0] && after[0] > before[0] - 60_000 && after[1] === before[1]);
  await app.go('game');
  await app.see('[data-clock="running"]');
  await app.act('end');
  await app.act('resign');
  await app.expectStatus('second-won');
});

test('two people name a number, are shown a twin, pass, and find the game again', async (t) => {
  const app = await openBrowser(t, { size: [320, 568] });
  await app.start('five-person', { rules: 'renju', opening: 'soosyrv-8' });
  await app.pick('g8');
  assert.match(await app.notice('refused'), /outside the marked square/);
  await app.play('h8 h9 h7');
  await choose(app, 'take-second');
  await app.play('h6');
  await app.act('more');
  await choose(app, 'name-count');
  await choose(app, 'take-first');
  await app.expect(
    () => app.texts('[data-move^="take-"]'),
    ['Player 2 kept White', 'Player 1 kept Black'],
  );
  await tap(app, 'g8');
  await app.pick('i7');
  assert.match(await app.notice('refused'), /i7 is the same move as g8/);
  assert.deepEqual([await marked(app, 'tag'), await marked(app, 'ring')], [['i7'], ['g8']]);
  for (const cell of ['i9', 'j9', 'i9', 'g9']) await tap(app, cell);
  await app.gone('[data-mark]');
  await choose(app, 'pass');
  await choose(app, 'pass');
  await app.expectStatus('draw');

  await app.start('five-person', { rules: 'caro' });
  await app.play('h8 f8 g8 f9 i8 f7 j8 l8 k8');
  assert.match((await app.texts('[data-detail]'))[0], /blocked at both ends/);
  await app.go('library');
  await app.set('search', 'shogetsu');
  await app.expect(() => app.all('[data-game] [data-opening-name]', 'data-opening-name'), ['D8']);
  await app.expect(() => app.count('[data-game]'), 1);
});
