// The online screens and the guest page on the narrowest phone, with axe-core at each stop.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { openBrowser } from '../support/browser.js';
import { faultsOf } from '../support/inspect.js';
import { startProxy } from '../support/proxy.js';
import { openGuest } from '../support/server-page.js';
import { alternate, enterLobby, fill, linkOf, startServer, submit } from '../support/server.js';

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
