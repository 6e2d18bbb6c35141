import { RULE_SETS, type BoardView, type Cell, type RuleSet, type Stone } from '../generated/types';
import { cellAt } from './geometry';

/**
 * A board for an illustration, from its rows, top first: `x` and `o` are the two colours,
 * capitals make up the winning line, and `!` is a forbidden point.
 */
export function diagram(rules: RuleSet, picture: string): BoardView {
  const rows = picture.split(' ').reverse();
  const symbols = rows.flatMap((text, row) =>
    [...text].map((symbol, column): [Cell, string] => [cellAt(column, row), symbol]),
  );
  const cells = (wanted: string): Cell[] =>
    symbols.filter(([, symbol]) => wanted.includes(symbol)).map(([cell]) => cell);
  const line = cells('XO');
  return {
    variant: { rules, width: rows[0]?.length ?? 0, height: rows.length },
    gravity: RULE_SETS[rules].gravity,
    stones: [
      ...cells('xX').map((cell): Stone => ({ cell, color: 'first' })),
      ...cells('oO').map((cell): Stone => ({ cell, color: 'second' })),
    ],
    legal: [],
    forbidden: cells('!').map((cell) => ({ cell, foul: 'double-three', stones: [] })),
    last: null,
    winningLines: line.length ? [line] : [],
    overlines: [],
    turn: 'first',
    status: 'playing',
  };
}
