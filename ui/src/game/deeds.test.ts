import { expect, test } from 'vitest';
import { deedsOf } from './deeds';

const plies = (text) =>
  text.split(' ').map((ply) => ({ seat: ply.split(':')[0], action: ply.split(':')[1] }));

test('taking a colour is keeping or swapping, by who held it', () => {
  const moves = plies(
    'two:h8 one:take-second one:h9 two:take-second one:h7 two:take-first one:h6 two:take-first',
  );
  expect(deedsOf(moves, 'taraguchi-10').join(' ')).toBe(
    'h8 keep-second h9 swap-second h7 swap-first h6 keep-first',
  );
});

test('under Swap2 a colour is only chosen', () => {
  const moves = plies('one:h8 one:h9 one:i9 two:take-first');
  expect(deedsOf(moves, 'swap2').at(-1)).toBe('take-first');
});
