import { expect, test } from 'vitest';
import type { StoryPoint } from '../generated/types';
import { turningPointOf } from './turning-point';

const opensOn = (point: StoryPoint) => ({
  turningPoint: 3,
  story: {
    loser: 'second' as const,
    steps: [{ index: 9, at: 10, point, reason: null, cells: [], owner: 'first' as const }],
  },
});

test('the diamond is on the move that a story blames', () => {
  expect(turningPointOf(opensOn({ code: 'decided', standing: 'poor' }))).toBe(9);
  expect(turningPointOf(opensOn({ code: 'overlooked' }))).toBe(9);
});

test('without such a move it is on the turning point', () => {
  expect(turningPointOf(opensOn({ code: 'no-error' }))).toBe(3);
  expect(turningPointOf({ story: null, turningPoint: 3 })).toBe(3);
});
