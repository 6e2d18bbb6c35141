// Finding a game and staying in it: pairing, phrases, rematches, and a line that is down.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { openBrowser } from '../support/browser.js';
import { faultsOf } from '../support/inspect.js';
import { artifact } from '../support/paths.js';
import { startProxy } from '../support/proxy.js';
import { openGuest } from '../support/server-page.js';
import { clocksOf, linkOf, startServer, submit } from '../support/server.js';

const PHONE = { size: [320, 568], touch: false, reducedMotion: 'reduce' };
const LONG_NAME = 'W'.repeat(32);

const expectText = (tab, selector, text) => tab.expect(() => tab.texts(selector), [text]);
const boxOf = (tab, selector) => tab.page.locator(selector).first().boundingBox();

async function openLobby(t, address, name) {
  const guest = await openGuest(t, `http://${address}/`, PHONE);
  await guest.set('name', name);
  await guest.act('lobby');
  await guest.see('[data-pair]');
  return guest;
}

test('two phones find each other, talk, and keep a score', async (t) => {
  const server = await startServer(t);
  const proxy = await startProxy(t, server.port);
  const ada = await openLobby(t, server.address, 'Ada');
  await ada.screenshot(artifact('guest lobby.png'));
  assert.deepEqual(await faultsOf(ada), []);
  await ada.click('[data-pair="four"]');
  await ada.see('[data-pairing]');
  await ada.screenshot(artifact('guest pairing.png'));
  const bo = await openLobby(t, proxy.address, 'Bo');
  await bo.click('[data-pair="four"]');
  await ada.expect(() => ada.texts('.player bdi'), ['Ada', 'Bo']);

  await bo.act('say');
  await bo.screenshot(artifact('guest phrases.png'));
  await bo.click('[data-phrase="good-luck"]');
  assert.equal(await ada.notice('confirmed'), 'Bo: Good luck!');
  await bo.notice('confirmed');
  await bo.act('say');
  await bo.set('muted', true);
  await bo.act('close');
  await bo.dismissNotices();
  await ada.act('say');
  await ada.click('[data-phrase="hello"]');
  assert.equal(await ada.notice('confirmed'), 'Ada: Hello!');

  // A resignation made while cut off outlasts a reload.
  await bo.act('draw');
  await bo.see('[data-action="withdraw"]');
  assert.equal(await bo.count('[data-notice]'), 0);
  proxy.cut();
  await bo.see('[data-line="down"]');
  await submit(bo, 'resign');
  await bo.page.goto('about:blank');
  proxy.mend();
  await bo.page.goto(`http://${proxy.address}/`);
  await expectText(ada, '[data-status]', 'You win!');

  const spectator = await openBrowser(t, PHONE);
  await spectator.go('online');
  await submit(spectator, 'join', { name: 'Eve', address: ada.page.url() });
  await spectator.go('settings');

  // The other's offer leaves Rematch where it was, and a declined one can be made again.
  const before = await boxOf(ada, '[data-action="rematch"]');
  await bo.act('rematch');
  await ada.see('[data-action="accept"]');
  assert.deepEqual(await boxOf(ada, '[data-action="accept"]'), before);
  await ada.screenshot(artifact('guest rematch.png'));
  await ada.act('decline');
  await bo.act('rematch');
  await ada.act('accept');
  await bo.gone('[data-result]');
  assert.deepEqual(await bo.all('[data-wins]', 'data-wins'), ['1', '0']);
  const step = async () => (await spectator.invoke('snapshot')).online.room.state.step;
  await spectator.expect(step, 2);
  await spectator.set('sound', false);
  await spectator.see('[data-screen="settings"]');

  proxy.cut();
  await bo.see('[data-line="down"]');
  await submit(bo, 'leave');
  proxy.mend();
  await ada.expect(() => ada.all('[data-wins]', 'data-wins'), ['2', '0']);

  await ada.act('leave');
  await submit(ada, 'create', { title: 'Lunch' });
  assert.match(await linkOf(ada), /\/#\w{8}$/);
  await bo.click('[data-room] [data-action="join"]');
  await expectText(ada, '[data-status]', 'Your turn');
});

test('a wrong code, a long name, another screen, and a host who is gone', async (t) => {
  const app = await openBrowser(t, PHONE);
  await app.go('online');
  await submit(app, 'host', { name: LONG_NAME, clock: 600, starter: 'opponent' });
  const link = new URL(await linkOf(app));

  const guest = await openGuest(t, link.origin, PHONE);
  await guest.page.clock.install();
  await guest.set('name', 'Bo');
  await guest.set('code', '00000000');
  await guest.act('confirm');
  await guest.see('[role="alert"]');
  await guest.reload();
  await guest.set('code', link.hash.slice(1));
  await guest.enter('Bo');

  await app.see('[data-cell]');
  await app.go('settings');
  await expectText(app, '[data-online-banner] p', 'Online game · Bo to move');
  await guest.play('4');
  await expectText(app, '[data-online-banner] p', 'Online game · Your turn');
  await app.see('[data-online-banner] [role="timer"]');
  await app.screenshot(artifact('online banner.png'));
  assert.deepEqual(await faultsOf(app), []);
  await guest.act('draw');
  await expectText(app, '[data-online-banner] p', 'Bo offers a draw.');
  await app.act('to-board');
  await app.act('decline');
  await app.play('4');
  await app.act('takeback');
  await guest.see('[data-action="accept"]');
  await guest.screenshot(artifact('guest long name.png'));
  assert((await boxOf(guest, '[data-cell]')).width >= 30);
  await guest.act('decline');

  await app.quit();
  await guest.see('[data-line="down"]');
  const clocks = await clocksOf(guest);
  await guest.page.clock.fastForward(61_000);
  await expectText(guest, '[data-status]', 'No answer');
  assert.deepEqual(await clocksOf(guest), clocks);
  await guest.screenshot(artifact('guest stranded.png'));
  // The false clock gives every tap the same time, so that one would count as a double tap.
  await guest.activate('give-up');
  await guest.see('[name="code"]');
});
