// Home's ladders, the New game sheet and Me, which must agree with each other.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { openBrowser } from '../support/browser.js';
import { addContest } from '../support/contests.js';
import { faultsOf } from '../support/inspect.js';

const DESKTOP = { size: [1280, 800], touch: false };

const snapshot = async (app) => (await app.bridge.send('snapshot')).ok;
const place = (app, game) => app.all(`[data-ladder="${game}"] [aria-current]`, 'data-rung');

async function openSheet(app, way) {
  await app.go('home');
  await app.click(`[data-start="${way}"]`);
  await app.see('dialog[open]');
}

async function closeSheet(app) {
  await app.act('close');
  await app.gone('dialog[open]');
}

test('one tap on any opponent of either ladder plays them', async (t) => {
  const app = await openBrowser(t, { reducedMotion: 'reduce' });
  const taps = [
    ['four', '[data-action="play-next"]', 1],
    ['four', '[data-rung="8"]', 8],
    ['five', '[data-rung="4"]', 4],
  ];
  for (const [family, control, level] of taps) {
    await app.go('home');
    await app.click(`[data-ladder="${family}"] ${control}`);
    await app.see('[data-screen="game"] [data-cell]');
    const { game } = await snapshot(app);
    assert.deepEqual([game.family, game.level], [family, level]);
  }
});

test('Home and Me show the same place, stars and streak', async (t) => {
  const app = await openBrowser(t, { size: [320, 568], reducedMotion: 'reduce' });
  await app.expect(() => place(app, 'four'), ['1']);
  await addContest(app, { level: 1, won: true });
  await addContest(app, { level: 3, won: true, hints: 1 });
  await addContest(app, { level: 2, won: false });
  await addContest(app, { level: 3, won: true });

  await app.go('home');
  await app.expect(() => place(app, 'four'), ['4']);
  assert.deepEqual(await place(app, 'five'), ['1']);
  assert.deepEqual(await app.all('[data-beaten]', 'data-rung'), ['1', '3']);
  assert.deepEqual(await app.all('[data-stars]', 'data-stars'), ['2', '1', '1']);
  assert.equal(await app.count('[data-banner="next-level"]'), 0);
  await app.expect(() => app.count('[data-recent]'), 4);
  assert.deepEqual(await faultsOf(app), []);

  await app.go('me');
  await app.expect(() => app.texts('[data-figure="streak"]'), ['1']);
  assert.deepEqual(await app.all('h2[data-stars]', 'data-stars'), ['2']);
  assert.deepEqual(await app.all('tbody [data-face]', 'data-face'), ['1', '2', '3']);
  assert.deepEqual(await faultsOf(app), []);
});

test('the banner stays true when the streak is longer than two, and offers its level', async (t) => {
  const app = await openBrowser(t, DESKTOP);
  for (const level of [8, 2, 2]) await addContest(app, { level, won: true });
  await app.relaunch();
  await app.go('me');
  await app.expect(() => app.texts('[data-figure="streak"]'), ['3']);
  await app.go('home');
  const words = 'You won your last two games. Ready for level 3?';
  await app.expect(() => app.texts('[data-banner] p'), [words]);
  await app.act('follow-banner');
  await app.see('dialog [data-opponent="3"]');
});

test('a recent game opens, and the one in progress is offered only once', async (t) => {
  const app = await openBrowser(t, DESKTOP);
  await app.open('1122334');
  await app.start('four-person');
  await app.play('4');
  await app.go('home');
  await app.see('[data-action="resume"]');
  await app.expect(() => app.count('[data-recent]'), 1);
  await app.go('library');
  await app.expect(() => app.count('[data-game]'), 2);
  await app.go('home');
  await app.click('[data-recent]');
  await app.expectStatus('first-won');
});

test('the sheet asks nothing again, and Enter starts with the last choices', async (t) => {
  const app = await openBrowser(t, DESKTOP);
  await app.start('five-computer', { level: 2, rules: 'standard', size: 13 });
  await openSheet(app, 'five-computer');
  assert.equal(await app.count('[name="game"], [name="opponent"], details[open]'), 0);
  assert.deepEqual(await app.texts('[data-terms]'), ['You start · Standard 13×13']);
  assert(await app.hasFocus('[data-action="start"]'));
  await app.press('Enter');
  await app.expect(() => app.count('[data-cell]'), 169);
  const { game } = await snapshot(app);
  assert.deepEqual([game.level, game.board.variant.rules], [2, 'standard']);
});

test('the sheet and its options suit the narrowest phone', async (t) => {
  const app = await openBrowser(t, { size: [320, 568], reducedMotion: 'reduce' });
  for (const way of ['five-computer', 'four-person']) {
    await openSheet(app, way);
    await app.act('options');
    await app.see('details[open]');
    assert.deepEqual(await faultsOf(app), []);
    await closeSheet(app);
  }
});

test('who starts never carries over to the other kind of opponent', async (t) => {
  const app = await openBrowser(t, DESKTOP);
  const starts = async () => (await app.texts('[data-terms]'))[0].split(' · ')[0];
  await app.start('four-computer', { level: 1, starter: 'two' });
  for (const [way, expected] of [
    ['four-person', 'Player 1 starts'],
    ['five-person', 'Player 1 starts'],
    ['four-computer', 'Pip starts'],
  ]) {
    await openSheet(app, way);
    assert.equal(await starts(), expected);
    await closeSheet(app);
  }

  await app.press('Control+n');
  await app.see('dialog[open]');
  await app.set('opponent', 'person');
  assert.equal(await starts(), 'Player 1 starts');
  await closeSheet(app);

  await app.start('four-computer', { starter: 'one' });
  await app.start('four-person', { starter: 'two' });
  await openSheet(app, 'four-computer');
  assert.equal(await starts(), 'You start');
});

test('after another opponent is chosen, the keys reach the board', async (t) => {
  const app = await openBrowser(t, DESKTOP);
  await app.start('four-computer', { level: 1 });
  await app.set('level', 2);
  await app.press('ArrowRight', '4');
  await app.expectStones(2);
  assert.equal((await snapshot(app)).game.level, 2);
  assert.deepEqual(await app.texts('[name="level"] :checked'), ['Bunny (level 2)']);
});

test('in German on a phone, no heading is cut, broken or wrapped', async (t) => {
  const app = await openBrowser(t, { locale: 'de', reducedMotion: 'reduce' });
  await addContest(app, { level: 1, won: true });
  /** Runs in the page: the texts in `selector` that are cut or take a second line. */
  const cramped = (selector) => {
    const isCramped = (element) => {
      const words = document.createRange();
      words.selectNodeContents(element);
      return words.getClientRects().length > 1 || element.scrollWidth > element.clientWidth;
    };
    return [...document.querySelectorAll(selector)].filter(isCramped).map((e) => e.textContent);
  };
  await app.go('me');
  await app.see('thead');
  assert.deepEqual(await app.evaluate(cramped, 'thead th'), []);
  await app.go('library');
  assert((await app.page.locator('main header').boundingBox()).height < 60);
  await app.start('four-person');
  assert.deepEqual(await app.evaluate(cramped, '[data-action="rules"] strong'), []);
});
