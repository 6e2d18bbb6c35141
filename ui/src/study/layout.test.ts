import { expect, test } from 'vitest';
import { layOut } from './layout';

const laidOut = (...parents) =>
  layOut(parents.map((parent) => ({ parent }))).map(({ column, row }) => `${column}:${row}`);

test('a single line lies in the top row', () => {
  expect(laidOut(null, 0, 1)).toEqual(['0:0', '1:0', '2:0']);
});

test('side lines share a row where they do not meet', () => {
  expect(laidOut(null, 0, 1, 2, 3, 3, 0).slice(5)).toEqual(['4:1', '1:1']);
});

test('a long side line passes under a later one', () => {
  expect(laidOut(null, 0, 1, 2, 2, 0, 5).slice(4)).toEqual(['3:1', '1:2', '2:2']);
});
