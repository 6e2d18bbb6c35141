import { expect, test } from 'vitest';
import { clockText } from './time';

test('a clock shows 0:00 only when the time is gone', () => {
  expect([-5, 0, 1, 59_001, 600_000].map(clockText)).toEqual([
    '0:00',
    '0:00',
    '0:01',
    '1:00',
    '10:00',
  ]);
});
