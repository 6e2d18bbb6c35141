// The rule sets and their sizes, as forms and the search offer them.
import { range } from '../board/geometry';
import { RULE_SETS, type RuleSet } from '../generated/types';

export const ALL_RULES = Object.keys(RULE_SETS) as readonly RuleSet[];

export function sidesOf(rules: RuleSet): number[] {
  const { min, max } = RULE_SETS[rules];
  return range(max - min + 1).map((step) => min + step);
}

export function sizesOf(rules: RuleSet): { width: number; height: number }[] {
  const sides = sidesOf(rules);
  return sides.flatMap((width) =>
    (RULE_SETS[rules].square ? [width] : sides).map((height) => ({ width, height })),
  );
}
