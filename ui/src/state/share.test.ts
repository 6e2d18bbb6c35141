import { expect, test } from 'vitest';
import { shareUnchanged } from './share';

test('parts that did not change keep their identity', () => {
  const old = { board: { stones: [{ cell: 'a1' }] }, notices: [1] };
  const next = shareUnchanged(old, { board: { stones: [{ cell: 'a1' }] }, notices: [1, 2] });
  expect(next.board).toBe(old.board);
  expect(next.notices).toEqual([1, 2]);
});

test.each([
  [{ a: 1 }, { b: 1 }],
  [{ a: 1, b: 2 }, { a: 1 }],
  [{ a: null }, { a: {} }],
  [{ a: [] }, { a: {} }],
  [
    [1, 2],
    [2, 1],
  ],
])('%j never stands in for %j', (old, next) => {
  expect(shareUnchanged(old, structuredClone(next))).toStrictEqual(next);
});
