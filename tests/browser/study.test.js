// The study board, from a diagram to print, and a database from its import to its games.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { openBrowser } from '../support/browser.js';
import { temporaryFolder } from '../support/paths.js';
import { submit } from '../support/server.js';

const DESKTOP = { size: [1280, 800], touch: false, reducedMotion: 'reduce' };
const RULES = '<rules><rule id="1" category="1"/></rules>';

const nodes = async (app) => (await app.all('[data-node]', 'data-node')).join(' ');
const comment = (app) => app.evaluate(() => document.querySelector('[name="comment"]').value);

/** The two variations, each with its comment. */
async function expectTheAnalysis(app) {
  await app.see('[data-screen="study"] [data-cell]');
  await app.dismissNotices();
  for (const [move, text] of [
    ['k8', 'Four and three.'],
    ['k11', 'Too slow: White blocks.'],
  ]) {
    await app.click(`[data-node="${move}"]:is(.noted)`);
    await app.expect(() => comment(app), text);
    await app.expectStones(11);
  }
}

test('a diagram is entered, solved, annotated, kept, exported, opened again and printed', async (t) => {
  const app = await openBrowser(t, DESKTOP);
  const folder = temporaryFolder();
  const saved = async (button, format) => {
    const file = path.join(folder, `problem.${format}`);
    await app.host('answer_dialog', { path: file });
    await app.act(button);
    await app.act(`export-${format}`);
    await app.notice('exported');
    await app.dismissNotices();
    return file;
  };

  await app.go('library');
  await app.act('studies');
  await app.act('new-study');
  await app.set('title', 'Problem 1');
  await app.act('set-up');
  await app.see('[data-setup]');
  await app.play('h8 i8 j8 k9 k10');
  await app.see('[data-setup="uneven"]');
  await app.set('brush', 'second');
  await app.play('g8 h9 i10 g6 j6');
  await app.see('[data-setup="sound"]');
  await app.act('confirm');

  await app.set('tab', 'engine');
  await app.set('engine', 'vcf');
  await app.see('[data-candidate="k8"]');
  await app.act('add-line');
  assert.equal(await app.notice('confirmed'), 'The line is in the study.');
  await app.expect(() => app.count('[data-node]'), 6);
  await app.set('engine', 'off');
  await app.set('tab', 'notes');
  await app.press('ArrowRight');
  await app.expectStones(11);
  await app.click('[name="comment"]');
  await app.page.keyboard.type('Four and three.');
  await app.act('previous');
  await app.expectStones(10);
  await app.play('k11');
  await app.set('comment', 'Too slow: White blocks.');
  await app.expect(() => app.count('[data-node].noted'), 2);
  const tree = await nodes(app);

  await app.relaunch();
  await app.go('library');
  await app.act('studies');
  await app.act('open-study');
  await expectTheAnalysis(app);
  assert.equal(await nodes(app), tree);

  for (const file of [await saved('export', 'sgf'), await saved('export', 'lib')]) {
    await app.go('home');
    await app.host('open_file', { path: file });
    await app.notice('study-opened');
    await expectTheAnalysis(app);
  }

  await app.click('[data-node="k8"].noted');
  await app.press('End');
  await app.see('[data-winning-line]');
  // A number is drawn in strokes, which are white on each of Black's eight stones.
  const svg = readFileSync(await saved('diagram', 'svg'), 'utf8');
  assert.equal(svg.match(/stroke="#fff"/g).length, 8);
  assert.match(readFileSync(await saved('diagram', 'png'), 'latin1'), /^\x89PNG/);
});

test('a database becomes a collection, whose games the explorer finds and opens', async (t) => {
  const app = await openBrowser(t, DESKTOP);
  const file = path.join(temporaryFolder(), 'Cup.rif');
  const games = ['h8 h9 j10', 'h8 g8 f10', 'h8 i9'].map(
    (moves, id) => `<game id="${id}" rule="1" bresult="1"><move>${moves}</move></game>`,
  );
  writeFileSync(file, `<database>${RULES}<games>${games.join('')}</games></database>`);
  await app.host('open_file', { path: file });
  await app.notice('collected');
  await app.dismissNotices();
  await app.go('library');
  await app.act('studies');
  await app.act('open-collection');
  await app.click('[data-explore="h8"]');
  await app.expect(() => app.all('[data-explore]', 'data-explore'), ['h9', 'i9']);
  assert.deepEqual(await app.texts('[data-mark="tag"]'), ['2×', '1×']);
  await app.click('[data-explore="h9"]');
  await app.see('[data-explored="2"]');
  await app.act('study-game');
  await app.expect(() => nodes(app), 'start h8 g8 f10');
});

test('Back from a game returns to the explorer as it was left, which has room on a phone', async (t) => {
  const app = await openBrowser(t, { reducedMotion: 'reduce' });
  const file = path.join(temporaryFolder(), 'Cup.rif');
  const games = [...'abcdefg'].flatMap((column) =>
    [1, 2, 3, 4, 5, 6].map(
      (row) =>
        `<game rule="1" bresult="1" id="${column}${row}"><move>h8 ${column}${row}</move></game>`,
    ),
  );
  writeFileSync(file, `<database>${RULES}<games>${games.join('')}</games></database>`);
  await app.host('open_file', { path: file });
  await app.notice('collected');
  await app.dismissNotices();
  await app.go('library');
  await app.act('studies');
  await app.act('open-collection');
  await app.see('[data-explored="42"]');
  const explorer = () =>
    app.evaluate(() => {
      const { clientHeight, scrollTop, innerText } = document.querySelector('[data-explored]');
      return {
        clientHeight,
        scrollTop,
        innerText,
        heading: document.querySelector('main header').innerText,
      };
    });
  assert((await explorer()).clientHeight > 5 * 44, 'five rows fit');

  for (const stones of [0, 1]) {
    await app.act('next-page');
    await app.see('[data-action="previous-page"]:enabled');
    await app.locate('[data-action="study-game"]');
    const left = await explorer();
    await app.act('study-game');
    await app.set('tab', 'tree');
    await app.expect(() => app.count('[data-node]'), 3);
    await app.act('next');
    await app.expectStones(stones + 1);
    await app.act('back');
    await app.see('[data-explored]');
    await app.expect(explorer, left);
    await app.expectStones(stones);
    if (stones) break;
    await app.click('[data-explore="h8"]');
    await app.expectStones(1);
  }
  await app.act('back');
  await app.see('[data-shelved="collection"]');
  assert.equal(await app.count('[data-shelved="study"]'), 0, 'looking leaves no study');
});

test('a forbidden move in a study says why it loses', async (t) => {
  const app = await openBrowser(t, DESKTOP);
  await app.start('five-person', { rules: 'renju' });
  await app.play('h8 a1 i8 a3 j9 a5 j10 a7');
  await app.act('study');
  await app.see('[data-screen="study"] [data-forbidden="j8"]');
  await app.pick('j8');
  assert.match(
    await app.notice('confirmed'),
    /j8 is forbidden for Black: it makes two open threes/,
  );
  assert.match((await app.texts('main header'))[0], /White won · Black played a forbidden point/);
});

test('a library from a file: the keys, a drill with a hint, a large cut and the way back', async (t) => {
  const app = await openBrowser(t, DESKTOP);
  const file = path.join(temporaryFolder(), 'Lines.sgf');
  const replies = [...'abcdefghijkl'].map((column) => `(;W[${column}a])`).join('');
  writeFileSync(file, `(;GM[4]SZ[15];B[hh]${replies})`);
  await app.go('library');
  await app.host('open_file', { path: file });
  await app.notice('study-opened');
  await app.dismissNotices();
  assert.match((await app.texts('main header'))[0], /· Freestyle/);
  await app.play('a1');
  await app.press('ArrowLeft');
  await app.expectStones(0);
  await app.click('[name="comment"]');
  await app.press('Escape', 'ArrowRight');
  await app.expectStones(1);
  await app.press('Delete');
  assert.equal(await app.notice('confirmed'), 'Moves deleted: 1.');
  await app.dismissNotices();

  await app.act('study-tools');
  await app.act('practise');
  await app.see('[data-drill="open"]');
  await app.act('hint');
  await app.pick('h8');
  await app.see('[data-drill="done"]');
  assert.match((await app.texts('[data-drill]'))[0], /Wrong tries: 0. Hints: 1./);
  await app.act('drill-leave');

  await app.click('[data-node="h8"]');
  await app.expectStones(1);
  await app.act('cut');
  await app.expect(
    () => app.texts('dialog[open] p'),
    ['This deletes 13 moves, with their comments.', 'You can undo this until you close the app.'],
  );
  await app.act('cancel');
  await app.gone('dialog[open]');
  assert.equal(await app.count('[data-node]'), 14);
  await submit(app, 'cut');
  await app.expect(() => nodes(app), 'start');
  await app.act('back');
  await app.see('[data-shelved="study"]');
});
