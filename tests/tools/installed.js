// tests/headless node tests/tools/installed.js BINARY
//
// Starts an installed app outside the checkout, on a data folder that version 0.1.0 wrote. It plays
// each game to its end, undoes and redoes, saves it, and loads it after a relaunch.
import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import path from 'node:path';

import { ROOT } from '../support/paths.js';
import { AppWindow } from '../support/window.js';

const OLD_FOLDER = path.join(ROOT, 'crates/app/tests/fixtures/v1/data');
const GAMES = {
  'four-person': 'a1 a2 b1 b2 c1 c2 d1',
  'five-person': 'h8 a1 i8 b1 j8 c1 k8 d1 l8',
};

assert(process.argv[2], 'Name the program to check');
const app = new AppWindow({ binary: path.resolve(process.argv[2]) });
try {
  cpSync(OLD_FOLDER, app.data, { recursive: true });
  await app.launch();
  await app.act('undo');
  await app.expectMoves('d1 d2');
  for (const [way, moves] of Object.entries(GAMES)) {
    // The old folder's last game of five in a row opened with Swap2.
    await app.start(way, way === 'five-person' ? { opening: 'free' } : {});
    await app.play(moves);
    await app.expectStatus('first-won');
    await app.act('undo');
    await app.expectStatus('playing');
    await app.act('redo');
    await app.expectStatus('first-won');
    await app.save(way);
  }
  await app.start('four-computer', { level: 8 });
  await app.play('4');
  await app.expectStones(2);

  await app.relaunch();
  await app.expectStones(2);
  for (const [way, moves] of Object.entries(GAMES)) {
    await app.load(way);
    await app.expectMoves(moves);
    await app.expectStatus('first-won');
  }
  await app.load('Swap2 opening');
  await app.expectStones(4);
  console.log(`${app.binary}: both games played, undone, saved, and loaded after a relaunch`);
} finally {
  await app.kill();
}
