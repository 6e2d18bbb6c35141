// The rules, as the real window shows them.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { openWindow } from '../support/window.js';

const OVERLINE = 'c8 a1 d8 c1 e8 e1 g8 g1 h8 i1';

test('the rules', async (t) => {
  const app = await openWindow(t);
  const lines = () => app.all('[data-winning-line]', 'data-winning-line');
  /** Opens all but the last column, and plays that. */
  const finish = async (columns, fields) => {
    await app.open(columns.slice(0, -1), fields);
    await app.expectStones(columns.length - 1);
    await app.expectStatus('playing');
    await app.play(columns.at(-1));
  };

  await t.test('a line wins, and no dialog covers the board', async () => {
    await app.start('four-person');
    await app.play('1122334');
    await app.expectStatus('first-won');
    assert.deepEqual(await lines(), ['a1 b1 c1 d1']);
    assert.equal(await app.count('dialog[open]'), 0);
    for (const columns of ['76655454424', '1665545442417']) {
      await finish(columns);
      await app.expectStatus('first-won');
    }
  });

  await t.test('a bent shape is no line', async () => {
    await finish('241344352');
    await app.expectStatus('playing');
  });

  await t.test('five discs are one win, with all five marked', async () => {
    await finish('112244553');
    await app.expect(lines, ['a1 b1 c1 d1 e1']);
  });

  await t.test('a full board is a draw, unless its last disc makes a line', async () => {
    await finish('447714757754116262275616526615134254233333');
    await app.expectStatus('draw');
    await finish('3121134342412324', { rules: 'four', size: '4x4' });
    await app.expectStatus('second-won');
  });

  await t.test('a full column is refused, and the same player moves', async () => {
    await finish('111111');
    await app.pick('a6');
    assert.match(await app.notice('refused'), /Column 1 is full/);
    await app.play('2');
    await app.see('[data-cell="b1"][data-owner="first"]');
  });

  await t.test('no line wraps round an edge', async () => {
    await finish('3142521', { rules: 'four', size: '5x4' });
    await app.expectStatus('playing');
    await app.open('m1 a5 n1 c5 o1 e5 a2 g5');
    await app.play('b2');
    await app.expectStatus('playing');
  });

  await t.test('six in a row win in freestyle', async () => {
    await app.open(OVERLINE, { rules: 'freestyle' });
    await app.play('f8');
    await app.expectStatus('first-won');
  });

  await t.test('six in a row do not win in standard, and the app says why', async () => {
    await app.open(OVERLINE, { rules: 'standard' });
    await app.play('f8');
    await app.expectStatus('playing');
    assert.match((await app.texts('[data-detail]'))[0], /exactly five/);
  });

  await t.test('six in a row are marked and refused in Renju, with the reason', async () => {
    await app.open(OVERLINE, { rules: 'renju' });
    await app.see('[data-forbidden="f8"]');
    await app.pick('f8');
    assert.match(await app.notice('refused'), /f8.* is forbidden.*six or more/);
    assert.equal(await app.moves(), OVERLINE);
  });

  await t.test('open threes are marked once the player asks for it', async () => {
    await app.open('h8 a1 i8 a3 j8');
    assert.equal(await app.count('[data-mark="band"]'), 0);
    await app.go('settings');
    await app.set('threats', true);
    await app.go('game');
    await app.see('[data-mark="band"]');
    await app.see('[data-cell="i8"][aria-label*="open three for Black"]');
  });
});
