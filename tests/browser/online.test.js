// The online screens and the guest page on the narrowest phone, with axe-core at each stop.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { openBrowser } from '../support/browser.js';
import { faultsOf, inEveryLanguage } from '../support/inspect.js';
import { artifact } from '../support/paths.js';
import { startProxy } from '../support/proxy.js';
import { openGuest } from '../support/server-page.js';
import {
  alternate,
  clocksOf,
  enterLobby,
  fill,
  linkOf,
  startServer,
  submit,
} from '../support/server.js';

const PHONE = { size: [320, 568], reducedMotion: 'reduce' };
const NAME = '<img src=x> علي';

const inspect = async (tab) => assert.deepEqual(await faultsOf(tab), []);

const expectText = (app, selector, text) => app.expect(() => app.texts(selector), [text]);

test('a private room: Swap2, a spectator, a broken line and a claim', async (t) => {
  const server = await startServer(t, ['--grace', '1']);
  const proxy = await startProxy(t, server.port);
  const app = await openBrowser(t, PHONE);
  await app.go('online');
  await inspect(app);
  await enterLobby(app, server.address, 'Ada');
  await fill(app, 'create', { game: 'five', opening: 'swap2', clock: 600, listed: false });
  await inspect(app);
  await app.act('confirm');
  const link = await linkOf(app);
  await inspect(app);

  const dark = { ...PHONE, colorScheme: 'dark' };
  const guest = await openGuest(t, link.replace(server.address, proxy.address), dark);
  await guest.see('html[data-theme="dark"]');
  await guest.act('confirm');
  await guest.see('[role="alert"]');
  await inspect(guest);
  await guest.enter(NAME);
  await app.expect(() => app.texts('.player bdi'), ['Ada', NAME]);
  await app.play('h8 h9 i9');
  await guest.act('take-first');
  await alternate([app, guest], ['a1', 'b2']);
  await guest.pick('c3');
  assert.equal(await guest.notice('refused'), 'It’s not your turn.');

  const spectator = await openGuest(t, `http://${server.address}/`, { ...PHONE, locale: 'de' });
  await spectator.see('html[lang="de"]');
  await spectator.set('code', new URL(link).hash.slice(1).toLowerCase());
  await spectator.enter('Eve');
  await app.see('[data-spectators]');
  await spectator.pick('c3');
  await spectator.notice('refused');

  await alternate([app, guest], ['a2']);
  proxy.cut();
  await guest.see('[data-line="down"]');
  await guest.pick('c3');
  await guest.pick('c3');
  await guest.see('[data-mark="ghost"]');
  proxy.repeatsMoves = true;
  proxy.mend();
  for (const tab of [app, guest, spectator]) {
    await tab.expectMoves('h8 h9 i9 take-first a1 b2 a2 c3');
  }

  await app.act('draw');
  await guest.see('[data-action="accept"]');
  await guest.dismissNotices();
  await inspect(guest);
  await guest.act('decline');
  await app.notice('confirmed');
  proxy.cut();
  await app.see('[data-action="claim"]');
  await inspect(app);
  await app.act('claim');
  await spectator.expectStatus('second-won');
  proxy.mend();
  await expectText(guest, '[data-status]', 'Ada wins');

  await guest.act('rematch');
  await app.act('accept');
  await guest.see('.playable');
  await guest.press('ArrowUp', 'Enter');
  await app.expectStones(1);
  await submit(guest, 'leave');
  await expectText(app, '[data-status]', 'You win!');
  await guest.reload();
  await guest.see('[name="code"]');
});

test('Taraguchi-10 with ten offers and a clock, between the app and the guest page', async (t) => {
  const server = await startServer(t);
  const app = await openBrowser(t, { size: [390, 844], reducedMotion: 'reduce' });
  await enterLobby(app, server.address, 'Ada');
  const terms = { game: 'five', rules: 'renju', opening: 'taraguchi-10', clock: 900, increment: 0 };
  await submit(app, 'create', terms);
  const guest = await openGuest(t, await linkOf(app), PHONE);
  await guest.enter('Bo');
  const both = [app, guest];
  const marked = (tab, kind) => tab.all(`[data-mark="${kind}"]`, 'data-at');

  const moves = [];
  /** Has `tab` take an action by its button, or by two taps on its point. */
  async function take(tab, action) {
    const cell = /^(?:offer-)?([a-o]\d+)$/.exec(action)?.[1];
    if (cell) {
      await tab.pick(cell);
      await tab.see(`[data-tap-again="${cell}"]`);
      await tab.pick(cell);
    } else await tab.act(action);
    moves.push(action);
    for (const each of both) await each.expectMoves(moves.join(' '));
  }

  assert.deepEqual(await clocksOf(guest), [900, 900]);
  await take(app, 'h8');
  await take(guest, 'take-first');
  await app.expect(() => app.all('[data-zone]', 'data-side'), ['3']);
  await app.pick('h10');
  assert.match(await app.notice('refused'), /outside the marked square/);
  await take(app, 'h9');
  await take(guest, 'take-first');
  await take(guest, 'h7');
  await guest.see('[data-opening-name="D8"]');
  await take(app, 'take-second');
  await take(app, 'h6');
  await guest.screenshot(artifact('guest choosing ten.png'));
  await inspect(guest);
  await take(guest, 'offer-ten');

  const offers = ['g8', 'i9', 'j9', 'j8', 'k8', 'j10', 'i10', 'h11', 'k11', 'm8'];
  await take(guest, 'offer-g8');
  await guest.pick('i7');
  assert.match(await guest.notice('refused'), /i7 is the same move as g8/);
  assert.deepEqual(await marked(guest, 'ring'), ['g8']);
  await guest.reload();
  for (const cell of offers.slice(1)) await take(guest, `offer-${cell}`);
  for (const tab of both) assert.deepEqual(await marked(tab, 'offer'), offers);
  await app.dismissNotices();
  await app.screenshot(artifact('room picking a fifth move.png'));
  await app.pick('a1');
  assert.match(await app.notice('refused'), /not offered/);
  await take(app, 'j9');
  await take(app, 'g9');
  for (const tab of both) await tab.expectStones(6);
  await guest.gone('[data-mark]');
  await inspect(guest);

  await take(guest, 'pass');
  await take(app, 'pass');
  await guest.expectStatus('draw');
  const [own, other] = await clocksOf(app);
  assert(other < 900);
  assert.deepEqual(await clocksOf(guest), [own, other]);

  await app.act('leave');
  await submit(app, 'create', { game: 'five', rules: 'caro' });
  const next = await openGuest(t, await linkOf(app), PHONE);
  await next.enter('Cy');
  await alternate([app, next], 'h8 f8 g8 f9 i8 f7 j8 l8 k8'.split(' '));
  assert.match((await next.texts('[data-detail]'))[0], /blocked at both ends/);
});

test('an account, from registering to deleting', async (t) => {
  const server = await startServer(t);
  const app = await openBrowser(t, { ...PHONE, colorScheme: 'dark' });
  await enterLobby(app, server.address, 'Ada');
  await inspect(app);
  await app.go('me');
  await submit(app, 'register', { password: 'correct horse' });
  await submit(app, 'change-password', {
    password: 'correct horse',
    replacement: 'battery staple',
  });

  await app.relaunch();
  await app.go('me');
  await app.act('reconnect');
  await app.see('[data-record]');
  await inspect(app);

  await app.act('log-out');
  await fill(app, 'log-in', { password: 'correct horse' });
  await app.act('confirm');
  await expectText(app, 'dialog [role="alert"]', 'The name or the password is wrong.');
  await inspect(app);
  await app.set('password', 'battery staple');
  await app.act('confirm');
  await app.gone('dialog[open]');
  await submit(app, 'delete-account', { password: 'battery staple' });
  await app.see('[data-user="guest"]');
});

test('an offer leaves the board as it is on the narrowest phone, in every language', async (t) => {
  const server = await startServer(t);
  const app = await openBrowser(t, PHONE);
  await enterLobby(app, server.address, 'Maximiliane');
  await submit(app, 'create', { game: 'five', starter: 'host' });
  const guest = await openGuest(t, await linkOf(app), { ...PHONE, touch: false });
  await guest.enter('Hans-Wilhelm');
  await alternate([app, guest], ['h8', 'h9']);
  const boards = () =>
    inEveryLanguage(app, () =>
      app.evaluate(() =>
        document.querySelector('.stage > .board').getBoundingClientRect().toJSON(),
      ),
    );
  const usual = await boards();
  for (const kind of ['takeback', 'draw']) {
    await guest.act(kind);
    await app.see('[data-action="accept"]');
    assert.deepEqual(await boards(), usual, `${kind}, asked of the player`);
    await app.act('decline');
    await app.gone('[data-action="accept"]');
    await app.act(kind);
    await app.see('[data-action="withdraw"]');
    assert.deepEqual(await boards(), usual, `${kind}, asked by the player`);
    await app.act('withdraw');
    await app.gone('[data-action="withdraw"]');
    await guest.gone('[data-action="accept"]');
  }
});
