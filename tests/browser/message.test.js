// Two apps with no server between them.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { openBrowser } from '../support/browser.js';
import { finishByLinks, paste } from '../support/message.js';
import { fill } from '../support/server.js';

const PHONE = { reducedMotion: 'reduce' };

test('two apps finish a game by message, and bad links harm nothing', async (t) => {
  const [ann, bo] = [await openBrowser(t, PHONE), await openBrowser(t, PHONE)];
  const links = await finishByLinks(ann, bo);

  await paste(bo, links[2]);
  assert.match(await bo.notice('link-opened'), /old/);
  await bo.expectStones(7);
  await bo.act('paste-link');
  await bo.see('dialog[open]');
  await bo.set('link', links[6].slice(0, -3));
  await bo.act('open-link');
  await bo.see('dialog [role="alert"]');
  assert.match((await bo.texts('dialog [role="alert"]'))[0], /cut short/);
  await bo.act('close');
  await bo.gone('dialog[open]');

  // The rematch waits on Home for Bo, who starts it.
  await bo.act('rematch');
  await bo.expectStones(0);
  await bo.go('home');
  await bo.click('[data-waiting]');
  await bo.see('[data-message-stage="move"]');
  await bo.play('4');

  // A share sheet that is put away sends nothing, so the move can still be taken back.
  await bo.evaluate(() => {
    navigator.share = () => Promise.reject(new DOMException('', 'AbortError'));
  });
  await bo.act('send');
  await bo.see('[data-handover="cancelled"]');
  await bo.see('[data-message-stage="send"]');
  await bo.evaluate(() => void (navigator.share = async ({ text }) => void (window.sent = text)));
  await bo.act('share');
  await bo.see('[data-message-stage="wait"]');
  await bo.gone('dialog[open]');
  await paste(ann, await bo.evaluate(() => window.sent));
  await ann.expectMoves('d1');
});

test('an invitation names the rules and the opening', async (t) => {
  const ann = await openBrowser(t, PHONE);
  await ann.go('online');
  await fill(ann, 'invite-by-message', {
    name: 'Ann',
    game: 'five',
    rules: 'renju',
    opening: 'yamaguchi',
    starter: 'two',
  });
  await ann.act('start');
  await ann.gone('dialog[open]');
  await ann.evaluate(() => void (navigator.share = async ({ text }) => void (window.sent = text)));
  await ann.act('send');
  await ann.see('[data-message-stage="wait"]');
  assert.match(await ann.evaluate(() => window.sent), /^Five in a row \(Renju, Yamaguchi\): will/);
});
