// The study board, from a diagram to print, and a database from its import to its games.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { openBrowser } from '../support/browser.js';
import { temporaryFolder } from '../support/paths.js';

const DESKTOP = { size: [1280, 800], touch: false, reducedMotion: 'reduce' };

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
  const rules = '<rules><rule id="1" category="1"/></rules>';
  writeFileSync(file, `<database>${rules}<games>${games.join('')}</games></database>`);
  await app.host('open_file', { path: file });
  await app.notice('collected');
  await app.dismissNotices();
  await app.go('library');
  await app.act('studies');
  await app.act('open-collection');
  await app.click('[data-explore="h8"]');
  await app.expect(() => app.all('[data-explore]', 'data-explore'), ['h9', 'i9']);
  await app.click('[data-explore="h9"]');
  await app.see('[data-explored="2"]');
  await app.act('study-game');
  await app.expect(() => nodes(app), 'start h8 g8 f10');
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
