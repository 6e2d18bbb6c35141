// What a game tells its players: results, colours, openings, and earlier moves.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { openBrowser } from '../support/browser.js';
import { layoutFaults } from '../support/page.js';

const DRAW = '447714757754116262275616526615134254233333';

const expectResult = (app, result) =>
  app.expect(() => app.all('[data-result]', 'data-result'), [result]);
const expectDetail = (app, text) => app.expect(() => app.texts('[data-detail]'), [text]);
const boardBox = (app) => app.page.getByRole('grid').boundingBox();

/** Plays the column that `choose` gives for the game, until the game is over. */
async function playOut(app, choose) {
  for (;;) {
    await app.see('[data-result], [data-action="hint"][aria-disabled="false"]');
    if (await app.count('[data-result]')) return;
    await app.play(await choose((await app.invoke('snapshot')).game));
  }
}

test('a result leaves the board in place, and its point stays with its player', async (t) => {
  const app = await openBrowser(t, { reducedMotion: 'reduce' });
  await app.start('four-person');
  await app.play('112233');
  const before = await boardBox(app);
  await app.play('4');
  await expectResult(app, 'win');
  assert.deepEqual(await boardBox(app), before);
  assert.deepEqual(await app.evaluate(layoutFaults), []);
  assert.deepEqual(await app.violations(), []);

  const cards = async () => [await app.texts('.player bdi'), await app.texts('[data-wins]')];
  const expected = [
    ['Player 1', 'Player 2'],
    ['1', '0'],
  ];
  assert.deepEqual(await cards(), expected);
  await app.act('rematch');
  await expectDetail(app, 'Player 2 is Red now. Player 1 is Yellow.');
  assert.deepEqual(await cards(), expected);
  await app.play('4');
  await app.go('home');
  assert.match((await app.texts('[data-action="resume"]'))[0], /Red vs Yellow/);
  await app.go('library');
  await app.expect(
    () => app.texts('[data-action="load-game"] bdi'),
    Array(2).fill('Red vs Yellow'),
  );

  await app.open(DRAW);
  await expectResult(app, 'draw');
});

test('a loss offers its reason, and a win the next opponent', async (t) => {
  const app = await openBrowser(t, { reducedMotion: 'reduce', pause: 0 });
  await app.start('four-computer', { level: 5 });
  await playOut(app, ({ board }) => board.legal[0]);
  await expectResult(app, 'loss');
  await app.see('[data-result] [data-face="5"][data-mood="happy"]');
  await app.see('.primary[data-action="review"]');

  await app.start('four-computer', { level: 1, teaching: false });
  await playOut(app, async () => {
    await app.act('hint');
    await app.see('[data-mark="ring"]');
    return (await app.all('[data-mark="ring"]', 'data-at'))[0];
  });
  await expectResult(app, 'win');
  assert.equal(await app.count('[data-star]'), 0);
  await expectDetail(app, 'Win without help to earn a star.');
  await app.act('next-opponent');
  await app.see('.player [data-face="2"]');
  await app.expectStatus('playing');
  assert.deepEqual(await app.texts('[data-wins]'), ['0', '0']);
});

test('a second ending says how it came about, and that it does not count', async (t) => {
  const app = await openBrowser(t, { reducedMotion: 'reduce' });
  await app.start('four-person');
  await app.play('1122334');
  await app.act('undo');
  await app.expectStones(6);
  await app.play('774');
  await expectDetail(app, 'Four in a row. Only this game’s first result counts.');
  await app.go('library');
  await app.expect(() => app.count('[data-game]'), 2);
  await app.set('search', 'not counted');
  await app.expect(() => app.count('[data-game]'), 1);
  assert.match((await app.texts('[data-game]'))[0], /Not counted[^]*9 moves/);
});

test('a hint leaves the value of its point on top', async (t) => {
  const app = await openBrowser(t, { reducedMotion: 'reduce' });
  await app.open('a1 h8 c1 i8 e1 j8 o15 k8 g8');
  await app.act('analyse');
  await app.act('hint');
  await app.expect(() => app.all('[data-at="l8"]', 'data-mark'), ['ghost', 'ring', 'tag']);
});

test('in Swap2 the computer’s prompts are never shown, and its choice is told', async (t) => {
  const open = async (pause) => {
    const app = await openBrowser(t, { size: [1100, 760], touch: false, pause });
    await app.start('five-computer', { level: 1, opening: 'swap2' });
    await app.play('h8 h9 i9');
    return app;
  };
  const waiting = await open(3_600_000);
  await expectDetail(waiting, 'Pip is choosing a colour.');
  assert.equal(await waiting.count('[data-action^="take-"], [data-action="add-two"]'), 0);

  const app = await open(0);
  await app.see('[data-move^="take-"], [data-move="add-two"]');
  const told = {
    'take-first': 'Pip chose Black. You are White.',
    'take-second': 'Pip chose White. You are Black.',
    'add-two': 'Pip chose to add two stones. Swap2: take a colour. White moves next.',
  }[(await app.moves()).split(' ')[3]];
  await expectDetail(app, told);
  assert.equal((await app.texts('[data-move]'))[3], told.split('.')[0]);
});

test('a tap on the move list looks back, and nothing is undone', async (t) => {
  const app = await openBrowser(t, { reducedMotion: 'reduce' });
  await app.start('four-person');
  await app.play('4453');
  for (const wayBack of ['[data-action="stop-looking"]', '[data-cell="a1"]']) {
    await app.click('[data-move="d2"] button');
    await app.expectStones(2);
    await expectDetail(app, 'Move 2 of 4');
    await app.click(wayBack);
    await app.expectStones(4);
    assert.equal(await app.moves(), 'd1 d2 e1 c1');
  }
});
