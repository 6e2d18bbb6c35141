import { RULE_SETS, type RuleSet } from '../generated/types';
import { letter, range, UNIT, type Geometry, type Point } from './geometry';
import { lookOf } from './look';

interface Lettering {
  ink: string;
  size: number;
  /** Each by its middle. */
  labels: (Point & { text: string })[];
}

/** The numbers and letters at a board's edge. */
export function lettering(
  { columns, rows, height, left, top }: Geometry,
  rules: RuleSet,
  numbersRows = false,
): Lettering {
  const { gravity } = RULE_SETS[rules];
  const framed = lookOf(rules).board === 'frame';
  const size = framed ? 22 : 14 + columns * 1.4;
  const below = range(columns).map((n) => ({
    x: left + (n + 0.5) * UNIT,
    y: height - 19 - size * 0.35,
    text: gravity ? String(n + 1) : letter(n),
  }));
  const beside = range(gravity && !numbersRows ? 0 : rows).map((n) => ({
    x: left * (framed ? 0.72 : 0.62),
    y: top + (n + 0.5) * UNIT,
    text: String(rows - n),
  }));
  return { ink: framed ? '#c5d4ff' : '#4d3210', size, labels: [...below, ...beside] };
}
