import { expect, test } from 'vitest';
import { Vocabulary, wordsOf } from './terms';

const level = (text, level) => ({ words: wordsOf(text), facts: [{ kind: 'computer', level }] });
const moves = (text, count) => ({ words: wordsOf(text), facts: [{ kind: 'moves', count }] });
const words = new Vocabulary([
  level('Level 1', 1),
  level('Level 2', 2),
  level('レベル3', 3),
  moves('2 moves', 2),
  moves('12 moves', 12),
]);
const meanings = (search) =>
  words
    .termsOf(search)
    .map(({ facts }) => facts.map((fact) => fact.level ?? `${fact.count} moves`));

test.each([
  ['level 2', [[2]]],
  ['LEVEL２', [[2]]],
  ['lev', [[1, 2]]],
  ['2', [[2, '2 moves']]],
  ['level 12', [[]]],
  ['level 1, 2 mo', [[1], ['2 moves']]],
  ['Annaレベル3', [[], [3]]],
  [' · ', []],
])('%j means %j', (search, expected) => {
  expect(meanings(search)).toEqual(expected);
});

test('names and symbols reach the core as they were typed', () => {
  const terms = words.termsOf('Émile, ＡＢ 🎉');
  expect(terms.map((term) => term.words)).toEqual([['Émile'], ['ＡＢ'], ['🎉']]);
});
