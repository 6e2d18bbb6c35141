import { expect, test } from 'vitest';
import { aim, situationOf } from './situation';

const board = { gravity: true, legal: ['b3', 'c1'] };
const full = { code: 'column-full', column: 1 };
const refusals = { everywhere: null, cells: [['a2', full]] };

test('a pick lands where the view allows, or gets the reason that the view gives', () => {
  expect(aim({ board, refusals }, 'b1')).toBe('b3');
  expect(aim({ board, refusals }, 'a2')).toBe(full);
  const everywhere = { code: 'choice-expected' };
  expect(aim({ board, refusals: { everywhere, cells: [] } }, 'b1')).toBe(everywhere);
});

test('while fifth moves are asked for, a pick offers its point', () => {
  const twin = { code: 'equivalent-offer', cell: 'i7', twin: 'g8' };
  const view = { board, prompt: { task: 'offer' }, refusals: { cells: [['i7', twin]] } };
  expect([aim(view, 'i9'), aim(view, 'i7')]).toEqual(['offer-i9', twin]);
});

test('someone who comes late learns from the view who placed the opening stones', () => {
  const moves = [
    { action: 'h8', color: 'first', seat: 'one' },
    { action: 'h9', color: 'second', seat: 'one' },
  ];
  const record = { id: 'game', names: ['Ada', 'Bo'] };
  const situation = situationOf({ record, view: { first: 'one', moves } }, 'two');
  expect(situation.moves.map(({ seat }) => seat)).toEqual(['one', 'one']);
  expect(situation.players).toEqual([
    { name: 'Ada', kind: 'remote' },
    { name: 'Bo', kind: 'person' },
  ]);
});
