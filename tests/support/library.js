// A Library with one game of every kind, put there through a backup.
import { writeFileSync } from 'node:fs';
import path from 'node:path';

import { temporaryFolder } from './paths.js';

const person = (name = '') => ({ name, kind: 'person' });
const computer = (level) => ({ name: '', kind: 'computer', level });

const FOUR = { rules: 'four', width: 7, height: 6 };
const five = (rules, side = 15) => ({ rules, width: side, height: side });
const FIVE_WON = 'h8 h9 i9 g7 i7 g9 i8 i10 j8 g8 k8 f9 l8';

/** Newest first. A day and a minute lie between one and the next. */
export const GAMES = [
  {
    variant: FOUR,
    players: [person(), computer(2)],
    moves: 'd1 d2 e1 c1 e2 f1 e3 c2 e4',
    winner: 'first',
  },
  {
    variant: five('freestyle'),
    players: [person('Anna'), person('Mia')],
    moves: FIVE_WON,
    winner: 'first',
  },
  { variant: FOUR, players: [person(), computer(1)], moves: 'd1 c1' },
  { variant: five('renju'), players: [person(), person()], moves: 'h8 h9 i9 g7 j10' },
  {
    variant: FOUR,
    players: [computer(6), person()],
    moves: 'd1 d2 e1 e2 c1 f1 b1',
    winner: 'first',
  },
  {
    variant: five('standard', 19),
    players: [person('Mia'), computer(7)],
    moves: 'j10 k11 k9 i11 l8 m7',
    title: 'The trap',
  },
  {
    variant: FOUR,
    players: [person(), person()],
    moves: 'a1 d1 a2 d2 b1 d3 g1 d4',
    winner: 'second',
  },
];

/** Restores `count` games, which repeat `GAMES`, and shows the Library. */
export async function fillLibrary(app, count = GAMES.length) {
  const lines = Array.from({ length: count }, (_, index) => {
    const { variant, players, moves, winner, title = '' } = GAMES[index % GAMES.length];
    const date = Date.UTC(2025, 2, 30, 12, 40) - index * (24 * 60 + 1) * 60_000;
    const id = `00000000-0000-4000-8000-${String(index).padStart(12, '0')}`;
    const actions = moves.split(' ');
    const game = {
      ...{ format: 'inarow-game', version: 1, id, title, created: date, updated: date, players },
      ...{ ...variant, opening: 'free', starter: 'one', setup: [], turn: 'first', actions },
      ...{ outcome: winner ? { winner, ending: 'line' } : null, times: [], hints: 0, undos: 0 },
    };
    const own = players.map(({ kind }) => kind === 'person');
    return { saved: Boolean(title), game, details: { own } };
  });
  const file = path.join(temporaryFolder(), 'games.inarow-backup');
  const all = [{ format: 'inarow-backup', version: 1 }, ...lines, { count }];
  writeFileSync(file, all.map((line) => `${JSON.stringify(line)}\n`).join(''));
  await app.host('open_file', { path: file });
  await app.notice('restored');
  await app.dismissNotices();
  await app.go('library');
  await app.see(`[data-matches="${count}"]`);
}
