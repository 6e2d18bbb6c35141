// tests/headless node tests/tools/installed.js BINARY [EARLIER]
//
// Runs every part of an installed app outside the checkout, on a data folder that version 0.1.0
// wrote, and checks that nothing in that folder is lost. The program EARLIER, if it is named, first
// adds games of its own to the folder.
import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { invite, takeLink } from '../support/message.js';
import { ROOT, temporaryFolder } from '../support/paths.js';
import { openGuest } from '../support/server-page.js';
import { alternate, linkOf, submit } from '../support/server.js';
import { enrol, hostTournament } from '../support/tournament.js';
import { openWindow } from '../support/window.js';

const FIXTURES = path.join(ROOT, 'crates/app/tests/fixtures/v1');
const GAMES = {
  'four-person': 'a1 a2 b1 b2 c1 c2 d1',
  'five-person': 'h8 a1 i8 b1 j8 c1 k8 d1 l8',
};

const [binary, earlier] = process.argv.slice(2).map((file) => path.resolve(file));
assert(binary, 'Name the program to check');
const data = temporaryFolder();
const read = (...names) => JSON.parse(readFileSync(path.join(data, ...names), 'utf8'));

/** The stored games in which someone has moved. */
function storedGames() {
  const files = readdirSync(path.join(data, 'games')).map((name) => read('games', name));
  return files.filter(({ game }) => game.actions.length > 0);
}

async function review(app, moves) {
  await app.open(moves);
  await app.act('review');
  await app.see('[data-reviewed="true"]');
  await app.see('[data-verdict], [data-story]');
  await app.act('back');
}

async function playAndSave(app, prefix) {
  for (const [way, moves] of Object.entries(GAMES)) {
    // The old folder's last game of five in a row opened with Swap2.
    await app.start(way, way === 'five-person' ? { opening: 'free' } : {});
    await app.play(moves);
    await app.expectStatus('first-won');
    await app.act('undo');
    await app.expectStatus('playing');
    await app.act('redo');
    await app.expectStatus('first-won');
    await app.save(`${prefix} ${way}`);
  }
}

const PARTS = {
  async 'both games are played, undone, saved, and loaded after a relaunch'(app) {
    await playAndSave(app, 'New');
    await app.relaunch();
    for (const [way, moves] of Object.entries(GAMES)) {
      await app.load(`New ${way}`);
      await app.expectMoves(moves);
    }
  },

  async 'level 8 answers in both games'(app) {
    for (const [way, move] of Object.entries({ 'four-computer': '4', 'five-computer': 'h8' })) {
      await app.start(way, { level: 8 });
      await app.play(move);
      await app.expectStones(2);
    }
  },

  async 'the coach reviews both games'(app) {
    await review(app, '4455326');
    await review(app, GAMES['five-person']);
  },

  async 'a lesson and a puzzle open'(app) {
    await app.go('practice');
    await app.click('[data-lesson="four-forks"]');
    await app.see('[data-kind="show"]');
    await app.act('back');
    await app.click('[data-puzzle-theme="four-win-in-one"]');
    await app.act('solution');
    await app.see('[data-rating-change]');
    await app.act('back');
  },

  async 'a study opens, and the explorer knows the old games'(app) {
    await app.open('(;GM[4]SZ[15];B[hh]C[The centre](;W[ii])(;W[hi]))');
    await app.notice('study-opened');
    await app.dismissNotices();
    await app.go('library');
    await app.act('studies');
    await app.act('open-study');
    await app.set('tab', 'explorer');
    await app.see('[data-explored]:not([data-explored="0"])');
    await app.act('back');
  },

  async 'a game by message makes its link'(app) {
    await invite(app);
    await app.play('4');
    await app.act('send');
    assert(await takeLink(app));
  },

  async 'a phone joins a hosted game and finishes it'(app, t) {
    await app.go('online');
    await submit(app, 'host', { name: 'Ada', game: 'four' });
    const guest = await openGuest(t, await linkOf(app));
    await guest.enter('Bo');
    await alternate([app, guest], [...'1212121']);
    await app.expectStatus('first-won');
    await app.act('leave');
  },

  async 'a tournament starts its first round'(app, t) {
    const link = await hostTournament(app);
    for (const name of ['Ada', 'Bo']) await enrol(await openGuest(t, link), name);
    await app.expect(() => app.count('[data-entrant]'), 2);
    await app.act('start-round');
    await app.see('[data-board]');
  },
};

test(binary, async (t) => {
  for (const part of ['data', 'coach'])
    cpSync(path.join(FIXTURES, part), data, { recursive: true });

  const skip = !earlier && 'no earlier program is named';
  await t.test('the earlier program adds to the folder', { skip }, async (t) => {
    const app = await openWindow(t, { binary: earlier, data });
    await playAndSave(app, 'Old');
    await review(app, '4455326');
    await app.start('four-person');
    await app.play('445');
    await app.act('undo');
    await app.expectStones(2);
    await app.quit();
  });

  const [games, settings] = [storedGames(), read('settings.json')];
  const puzzles = readdirSync(path.join(data, 'practice'));
  const attempts = () => puzzles.map((name) => read('practice', name).attempts);
  const oldAttempts = attempts();
  const app = await openWindow(t, { binary, data });

  await t.test('the game on the board has its undo history, and the settings hold', async () => {
    // The fixture's game has just been restarted, which Undo takes back.
    await app.act(earlier ? 'redo' : 'undo');
    await app.expectMoves(earlier ? 'd1 d2 e1' : 'd1 d2');
    if (earlier) await app.act('undo');
    await app.expectStones(2);
    const now = (await app.invoke('snapshot')).settings;
    assert.deepEqual([now.theme, now.names], [settings.theme, settings.names]);
  });

  await t.test(`each of the ${games.length} old games opens from the Library`, async () => {
    for (const { game } of games) {
      await app.go('library');
      await app.click(`[data-game="${game.id}"] [data-action="load-game"]`);
      await app.see('[data-screen="game"] [data-cell]');
      await app.expectStones(game.actions.filter((action) => /^[a-z]\d+$/.test(action)).length);
      await app.dismissNotices();
    }
  });

  for (const [name, part] of Object.entries(PARTS)) await t.test(name, (t) => part(app, t));

  await t.test('the old games and attempts are still on the disk', async () => {
    await app.quit();
    const kept = ({ game: { actions, players, title, outcome, times }, redo, saved }) =>
      JSON.stringify([actions, players, title, outcome, times, redo, saved]);
    for (const old of games) assert.equal(kept(read('games', `${old.game.id}.json`)), kept(old));
    assert.deepEqual(attempts(), oldAttempts);
    assert(!readdirSync(data).includes('damaged'), 'nothing was put aside as damaged');
  });
});
