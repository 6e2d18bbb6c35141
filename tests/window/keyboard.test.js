// Playing without a pointer, and what a screen reader is given.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { openWindow } from '../support/window.js';

test('the keyboard', async (t) => {
  const app = await openWindow(t);

  await t.test('Ctrl+N starts a game, digits play, Ctrl+Z and Ctrl+Y undo and redo', async () => {
    await app.press('Control+n');
    await app.see('dialog[open]');
    await app.set('opponent', 'person');
    await app.press('Enter');
    await app.gone('dialog[open]');
    await app.see('[data-cell]');
    await app.press('1', '2');
    await app.expectMoves('a1 b1');
    await app.press('Control+z');
    await app.expectMoves('a1');
    await app.press('Control+y');
    await app.expectMoves('a1 b1');
  });

  await t.test('each cell has a name, and each move and the result are said once', async () => {
    await app.evaluate(() => {
      window.said = [];
      const hear = (changes) =>
        changes.forEach(({ addedNodes }) =>
          addedNodes.forEach((n) => window.said.push(n.textContent)),
        );
      new MutationObserver(hear).observe(document.querySelector('[data-announcer]'), {
        childList: true,
      });
    });
    await app.press('1', '2', '1', '2', '1');
    await app.expectStatus('first-won');
    const heard = async (pattern) =>
      (await app.evaluate(() => window.said)).join(' ').match(pattern)?.length;
    await app.expect(() => heard(/wins/g), 1);
    assert.equal(await heard(/column/g), 5);
    assert.equal(new Set(await app.all('[data-cell]', 'aria-label')).size, 42);
  });

  await t.test('Ctrl+S saves, and digits typed in its field are no moves', async () => {
    await app.press('Control+z');
    await app.expectStones(6);
    await app.press('Control+s');
    await app.expect(() => app.evaluate(() => document.activeElement.name), 'title');
    await app.press('4', '4', 'Enter');
    assert.match(await app.notice('saved'), /44/);
    await app.expectStones(6);
  });

  await t.test('? lists the keys, and Escape closes the list', async () => {
    await app.gone('dialog[open]');
    await app.press('?');
    await app.see('dialog[open] kbd');
    await app.press('Escape');
    await app.gone('dialog[open]');
  });

  await t.test('arrows and Enter place a stone', async () => {
    await app.start('five-person');
    await app.press('ArrowRight', 'Enter');
    await app.expectMoves('i8');
    await app.press('ArrowUp', 'ArrowLeft', 'Enter');
    await app.expectMoves('i8 h9');
  });

  await t.test(
    'live regions are relayed in sentences, since WebKitGTK leaves them mute',
    async () => {
      await app.evaluate(() => {
        window.relayed = [];
        const { fetch } = window;
        window.fetch = (url, options) => {
          if (String(url).endsWith('/announce')) window.relayed.push(JSON.parse(options.body).text);
          return fetch(url, options);
        };
      });
      const expectRelayed = (pattern) =>
        app.expect(async () => pattern.test(await app.evaluate(() => window.relayed.at(-1))), true);
      await app.start('five-person', { opening: 'swap2' });
      await app.play('h8 h9 i9');
      await expectRelayed(/i9\. Swap2: take a colour/);
      await app.press('Control+o');
      await app.set('text', '1111111');
      await app.act('open-text');
      await expectRelayed(/Move 7: Column 1 is full\.$/);
      await app.act('close');
      assert.equal(await app.invoke('announce', { text: 'a\0b' }), null);
    },
  );

  await t.test('deleting a game hands the focus to its neighbour, and is announced', async () => {
    await app.go('library');
    await app.see('[data-game]');
    const [, next] = await app.all('[data-game]', 'data-game');
    await app.activate('delete');
    await app.expect(() => app.hasFocus(`[data-game="${next}"] *`), true);
    assert.match((await app.texts('[data-announcer] p')).at(-1), /^Deleted: Black vs White · /);
  });

  await t.test('a shortcut works while a switch has the focus', async () => {
    await app.go('settings');
    await app.set('sound', false);
    await app.press('Control+o');
    await app.see('dialog[open] textarea');
  });
});
