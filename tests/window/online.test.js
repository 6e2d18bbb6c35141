// Online play in real windows: through a real server, over a line that breaks, and by hosting.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

import { startProxy } from '../support/proxy.js';
import { openGuest } from '../support/server-page.js';
import { alternate, clocksOf, enterLobby, linkOf, startServer, submit } from '../support/server.js';
import { openWindow } from '../support/window.js';

const OUTAGE_MS = 20_000;
const AWAY = '[data-presence="reconnecting"]';

const expectHeadline = (app, text) => app.expect(() => app.texts('[data-status]'), [text]);

async function expectLibrary(app, count) {
  await app.go('library');
  await app.expect(() => app.count('[data-game]'), count);
}

test('online', async (t) => {
  const server = await startServer(t, ['--grace', '600']);
  const proxy = await startProxy(t, server.port);
  const both = await Promise.all([openWindow(t), openWindow(t)]);
  const [ada, bo] = both;
  await ada.resize(900, 560);
  await bo.resize(360, 640);

  await t.test('two players register, and meet in a listed room', async () => {
    for (const [app, address, name] of [
      [ada, server.address, 'Ada'],
      [bo, proxy.address, 'Bo'],
    ]) {
      await enterLobby(app, address, name);
      await app.act('account');
      await submit(app, 'register', { password: 'correct horse' });
      await app.go('online');
    }
    await submit(ada, 'create', { title: '<b>五目</b>', clock: 1800, increment: 0 });
    await bo.expect(() => bo.texts('[data-room] h3'), ['<b>五目</b>']);
    await bo.act('join');
    await expectHeadline(ada, 'Your turn');
    await bo.expect(() => bo.texts('[data-detail]'), ['Ada starts']);
    await alternate(both, ['1', '2']);
  });

  await t.test('a declined takeback changes nothing; an accepted one, both boards', async () => {
    await bo.act('takeback');
    await ada.act('decline');
    assert.equal(await bo.notice('confirmed'), 'Ada declined.');
    await alternate(both, ['7']);
    await bo.expectMoves('a1 b1 g1');
    await ada.act('takeback');
    await bo.act('accept');
    for (const app of both) await app.expectMoves('a1 b1');
    await expectHeadline(ada, 'Your turn');
    await expectHeadline(bo, 'Ada to move');
  });

  await t.test('hints are off while the game is live', async () => {
    await ada.start('four-person');
    await ada.act('hint');
    assert.match(await ada.notice('refused'), /off while you are in an online game/);
    await ada.go('online');
  });

  await t.test('after 20 s of a silent line, seat, board and clocks come back', async () => {
    const [before] = await clocksOf(ada);
    proxy.stall();
    const outage = sleep(OUTAGE_MS);
    await alternate([ada], ['1']);
    await ada.see(AWAY);
    assert.match((await ada.texts('[data-detail]'))[0], /^Bo is reconnecting\. .* in \d+:\d\d\.$/);
    await bo.see('[data-line="down"]');
    await outage;
    proxy.mend();
    await bo.expectMoves('a1 b1 a2');
    await ada.gone(AWAY);
    await expectHeadline(bo, 'Your turn');
    const [[stopped], [same, running]] = [await clocksOf(ada), await clocksOf(bo)];
    assert.equal(same, stopped);
    assert(before - stopped + (1800 - running) >= OUTAGE_MS / 1000 - 2, 'the clocks ran on');
  });

  await t.test('a move that is sent twice after a reconnect is played once', async () => {
    proxy.cut();
    await bo.see('[data-line="down"]');
    await bo.pick('b1');
    await bo.see('[data-mark="ghost"]');
    [proxy.repeatsMoves, proxy.moves] = [true, 0];
    proxy.mend();
    for (const app of both) await app.expectMoves('a1 b1 a2 b2');
    await alternate(both, ['1']);
    assert.equal(proxy.moves, 2);
    assert.equal(await bo.moves(), 'a1 b1 a2 b2 a3');
    proxy.repeatsMoves = false;
  });

  await t.test('the game survives a restart of the app, and kill -9 of the server', async () => {
    const [stopped] = await clocksOf(ada);
    await bo.quit();
    await ada.see(AWAY);
    await bo.launch();
    await bo.expectMoves('a1 b1 a2 b2 a3');
    await server.kill();
    for (const app of both) await app.see('[data-line="down"]');
    await server.start();
    for (const app of both) await app.see('[data-line="up"]');
    await expectHeadline(bo, 'Your turn');
    assert.equal((await clocksOf(bo))[0], stopped);
  });

  await t.test('they finish the game, and a rematch with sides swapped', async () => {
    await alternate([bo, ada], ['2', '1']);
    await expectHeadline(ada, 'You win!');
    await expectHeadline(bo, 'Ada wins');
    await bo.act('review');
    await bo.see('[data-reviewed="true"]');
    await bo.act('back');
    await bo.act('rematch');
    await ada.act('accept');
    await expectHeadline(bo, 'Your turn');
    await alternate([bo, ada], [...'4545454']);
    for (const app of both) await app.expectStatus('first-won');
    await expectHeadline(ada, 'Bo wins');
    await bo.act('leave');
    await ada.expect(() => ada.texts('[data-detail]'), ['Bo has left.']);
    await ada.act('leave');
  });

  await t.test('both games are in each Library, and in the record on the server', async () => {
    for (const app of both) await expectLibrary(app, 2);
    await bo.go('me');
    const figures = () => bo.texts('[data-record="four"] dd[data-figure]');
    await bo.expect(figures, ['2', '1', '0']);
    assert.notDeepEqual(await bo.texts('[data-record="four"] [data-figure="rating"]'), ['1500']);
    await bo.click('[data-recent]');
    await bo.expectMoves('d1 e1 d2 e2 d3 e3 d4');
    await expectLibrary(bo, 2);
  });

  await t.test('the app hosts, and a phone joins by the link and finishes a game', async (t) => {
    await ada.go('online');
    await ada.act('disconnect');
    await submit(ada, 'host', { game: 'five', starter: 'opponent' });
    const link = await linkOf(ada);
    await ada.act('copy');
    await ada.notice('confirmed');
    const guest = await openGuest(t, link, { size: [360, 640] });
    await guest.enter('Cy');
    await bo.go('online');
    await bo.act('disconnect');
    await submit(bo, 'join', { address: link });
    await bo.expect(() => bo.texts('[data-detail]'), ['You are watching.']);
    await bo.quit();
    await alternate([guest, ada], ['h8', 'h9', 'i8', 'i9']);
    await guest.reload();
    await guest.expectMoves('h8 h9 i8 i9');
    await ada.quit();
    await guest.see('[data-line="down"]');
    await ada.launch();
    await guest.see('[data-line="up"]');
    await alternate([guest, ada], ['j8', 'j9', 'k8', 'k9', 'l8']);
    await expectHeadline(guest, 'You win!');
    await expectHeadline(ada, 'Cy wins');
    await ada.act('leave');
    await guest.expect(() => guest.texts('[data-detail]'), ['Ada has left.']);
    await guest.see('[data-line="down"]');
    await assert.rejects(fetch(link), 'hosting has stopped');
    await expectLibrary(ada, 3);
  });
});

test('a host and a guest play by keyboard alone', async (t) => {
  const app = await openWindow(t);
  await app.keyIn('[data-start="five-online"]', 'Enter');
  await app.activate('host');
  await app.see('[name="game"][value="five"]:checked');
  await app.keyIn('[name="name"]', ...'ada');
  await app.keyIn('[name="game"]', 'ArrowLeft');
  await app.activate('confirm');

  const guest = await openGuest(t, await linkOf(app), { size: [1024, 700], touch: false });
  await guest.keyIn('[name="name"]', ...'bo', 'Enter');
  const play = async (player, key, moves) => {
    await player.see('.playable');
    await player.press(key);
    for (const each of [app, guest]) await each.expectMoves(moves);
  };
  await play(app, '4', 'd1');
  await play(guest, '5', 'd1 e1');
  await guest.activate('takeback');
  await app.activate('accept');
  await app.expect(() => app.hasFocus('[data-status]'), true);
  await play(guest, '3', 'd1 c1');

  await guest.activate('resign');
  await guest.activate('confirm');
  await app.expectStatus('first-won');
  await app.activate('rematch');
  await guest.activate('accept');
  await play(guest, '1', 'a1');
  await app.activate('leave');
  await app.activate('confirm');
  await app.see('[data-action="host"]');
  await expectHeadline(guest, 'You win!');
});
