// Finished games against the computer, restored from backups so that their results are certain.
import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import path from 'node:path';

import { temporaryFolder } from './paths.js';

const MINUTE_MS = 60_000;
let clock = 1_700_000_000_000;

/** Adds a game of four in a row that the player won or lost, later than any before it. */
export async function addContest(app, { level, won, hints = 0 }) {
  clock += MINUTE_MS;
  const game = {
    format: 'inarow-game',
    version: 1,
    id: randomUUID(),
    title: '',
    created: clock,
    updated: clock,
    rules: 'four',
    width: 7,
    height: 6,
    opening: 'free',
    starter: won ? 'one' : 'two',
    setup: [],
    turn: 'first',
    players: [
      { name: '', kind: 'person' },
      { name: '', kind: 'computer', level },
    ],
    actions: ['d1', 'd2', 'e1', 'e2', 'c1', 'b1', 'f1'],
    times: [],
    hints,
    undos: 0,
    outcome: { winner: 'first', ending: 'line' },
  };
  const file = path.join(temporaryFolder(), 'backup');
  const lines = [
    { format: 'inarow-backup', version: 1 },
    { saved: false, game, details: { own: [true, false] } },
    { count: 1 },
  ];
  writeFileSync(file, lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
  await app.host('open_file', { path: file });
  await app.notice('restored');
  await app.dismissNotices();
}
