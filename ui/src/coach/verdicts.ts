// How a verdict looks and reads.
import { familyOf } from '../board/look';
import type { Mark, Tone } from '../board/marks';
import { valueText } from '../game/advice';
import { holder, otherColor } from '../game/seats';
import {
  RULE_SETS,
  type Color,
  type MoveReview,
  type ReviewView,
  type RuleSet,
  type Value,
  type Verdict,
} from '../generated/types';
import { t } from '../i18n/messages.svelte';
import { colorName, isCell, shortAction } from '../i18n/words';

/** The signs are those of annotated games, so a verdict never rests on colour alone. */
export const VERDICTS: Record<Verdict, { tone: Tone; sign: string }> = {
  opening: { tone: 'plain', sign: '' },
  'already-lost': { tone: 'plain', sign: '' },
  best: { tone: 'good', sign: '' },
  good: { tone: 'good', sign: '' },
  inaccuracy: { tone: 'warn', sign: '?!' },
  slip: { tone: 'warn', sign: '?' },
  subtle: { tone: 'plain', sign: '(?)' },
  mistake: { tone: 'bad', sign: '??' },
};

export function placeText(cell: string, rules: RuleSet): string {
  const name = shortAction(cell, rules);
  return RULE_SETS[rules].gravity ? t('place-column', { column: name }) : name;
}

/** The one sentence about a move. Colours, not names, keep it grammatical in every language. */
export function verdictText({ verdict, reason, color }: MoveReview, rules: RuleSet): string {
  const sides = { mover: colorName(color, rules), other: colorName(otherColor(color), rules) };
  if (!reason) return t(`verdict-about-${verdict}`, sides);
  const { code, cell, ...values } = reason;
  const game = familyOf(rules);
  return t(`reason-${code}`, { ...values, ...sides, game, place: placeText(cell, rules) });
}

/** What a value means for the game, given the colour that it was worked out for. */
export function standingText(value: Value, color: Color, rules: RuleSet, played = 0): string {
  if (value.kind === 'draw') return t('standing-draw');
  const name = colorName(value.kind === 'loss' ? otherColor(color) : color, rules);
  if (value.kind === 'estimate') return t('standing-chance', { name, chance: valueText(value) });
  const moves = value.kind === 'win' ? value.moves - played : value.moves;
  return t(moves > 0 ? 'standing-win' : 'result-win', { name, moves });
}

export function moveTitle(review: ReviewView, index: number): string {
  const move = review.moves[index];
  if (!move) return t('review-start');
  const { rules } = review.board.variant;
  if (!isCell(move.action)) return t(`action-${move.action}`);
  const number = review.moves.slice(0, index + 1).filter(({ action }) => isCell(action)).length;
  const { name } = holder(review, move.color, rules);
  return t('review-move', { number, name, place: placeText(move.action, rules) });
}

/** The cells that prove the reason. They stay marked while its refutation is stepped through. */
export function proofMarks({ verdict, line, board }: ReviewView): Mark[] {
  if (!verdict?.reason) return [];
  const { reason, cells } = verdict;
  const isMissed = reason.code === 'missed-win';
  if (line && line.kind !== (isMissed ? 'better' : 'refutation')) return [];
  const taken = new Set(board.stones.map(({ cell }) => cell));
  const color = isMissed ? verdict.color : otherColor(verdict.color);
  const key: Mark[] = taken.has(reason.cell) ? [] : [{ kind: 'ghost', cell: reason.cell, color }];
  const tone = isMissed ? 'good' : 'bad';
  const say = t('cell-proof');
  return [
    ...key,
    ...cells.map((cell): Mark => ({ kind: 'ring', cell, tone, say, dashed: !taken.has(cell) })),
  ];
}
