import { expect, test } from 'vitest';
import { pointsText } from './words';

test('points are written with fractions', () => {
  expect([0, 0.5, 1, 2.25, 10.75].map(pointsText)).toEqual(['0', '½', '1', '2¼', '10¾']);
});
