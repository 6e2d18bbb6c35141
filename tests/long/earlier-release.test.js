// This build with an earlier release, whose `inarow` and `inarow-server` are in the folder that
// INAROW_EARLIER names.
import path from 'node:path';
import { test } from 'node:test';

import { appBinary, built } from '../support/paths.js';
import { alternate, enterLobby, linkOf, startServer, submit } from '../support/server.js';
import { openWindow } from '../support/window.js';

const folder = process.env.INAROW_EARLIER;
const skip = !folder && 'INAROW_EARLIER is not set';
const earlier = (name) => path.resolve(folder, name);

const openBoth = (t) =>
  Promise.all([earlier('inarow'), appBinary()].map((binary) => openWindow(t, { binary })));

/** Registers both players, and seats them in a room that the first has made. */
async function meet([ada, bo], server) {
  for (const [name, app] of Object.entries({ Ada: ada, Bo: bo })) {
    await enterLobby(app, server.address, name);
    await app.act('account');
    await submit(app, 'register', { password: 'correct horse' });
    await app.go('online');
  }
  await submit(ada, 'create', { clock: 1800, increment: 0 });
  await bo.see('[data-room]');
  await bo.act('join');
}

async function expectKept(apps, count) {
  for (const app of apps) {
    await app.expectStatus('first-won');
    await app.go('library');
    await app.expect(() => app.count('[data-game]'), count);
  }
}

for (const age of ['earlier', 'current']) {
  test(`both apps play a game and a rematch on the ${age} server`, { skip }, async (t) => {
    const binary = (age === 'earlier' ? earlier : built)('inarow-server');
    const apps = await openBoth(t);
    const [ada, bo] = age === 'earlier' ? apps.toReversed() : apps;
    await meet([ada, bo], await startServer(t, [], binary));
    await alternate([ada, bo], [...'17']);
    await bo.act('takeback');
    await ada.act('accept');
    await bo.expectMoves('a1');
    await alternate([bo, ada], [...'212121']);
    await bo.act('rematch');
    await ada.act('accept');
    await bo.expectMoves('');
    await alternate([bo, ada], [...'4545454']);
    await expectKept(apps, 2);
  });

  test(`the ${age} app hosts five in a row for the other`, { skip }, async (t) => {
    const apps = await openBoth(t);
    const [host, guest] = age === 'earlier' ? apps : apps.toReversed();
    for (const app of apps) await app.go('online');
    await submit(host, 'host', { name: 'Ada', game: 'five' });
    await submit(guest, 'join', { name: 'Bo', address: await linkOf(host) });
    await alternate([host, guest], 'h8 h9 i8 i9 j8 j9 k8 k9 l8'.split(' '));
    await expectKept(apps, 1);
  });
}

test('a game goes on when its server is upgraded', { skip }, async (t) => {
  const apps = await openBoth(t);
  const server = await startServer(t, [], earlier('inarow-server'));
  await meet(apps, server);
  await alternate(apps, [...'1212']);
  await server.kill();
  for (const app of apps) await app.see('[data-line="down"]');
  server.binary = built('inarow-server');
  await server.start();
  for (const app of apps) await app.see('[data-line="up"]');
  await alternate(apps, [...'121']);
  await expectKept(apps, 1);
});
