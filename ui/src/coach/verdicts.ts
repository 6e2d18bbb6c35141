// How a verdict looks and reads.
import type { Mark, Tone } from '../board/marks';
import { valueText } from '../game/advice';
import { holder, otherColor } from '../game/seats';
import type { Color, MoveReview, ReviewView, Value, Verdict } from '../generated/types';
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

export function placeText(cell: string, gravity: boolean): string {
  return gravity ? t('place-column', { column: shortAction(cell, true) }) : cell;
}

/** The one sentence about a move. Colours, not names, keep it grammatical in every language. */
export function verdictText({ verdict, reason, color }: MoveReview, gravity: boolean): string {
  const sides = { mover: colorName(color, gravity), other: colorName(otherColor(color), gravity) };
  if (!reason) return t(`verdict-about-${verdict}`, sides);
  const { code, cell, ...values } = reason;
  const game = gravity ? 'four' : 'five';
  return t(`reason-${code}`, { ...values, ...sides, game, place: placeText(cell, gravity) });
}

/** What a value means for the game, given the colour that it was worked out for. */
export function standingText(value: Value, color: Color, gravity: boolean, played = 0): string {
  if (value.kind === 'draw') return t('standing-draw');
  const name = colorName(value.kind === 'loss' ? otherColor(color) : color, gravity);
  if (value.kind === 'estimate') return t('standing-chance', { name, chance: valueText(value) });
  const moves = value.kind === 'win' ? value.moves - played : value.moves;
  return t(moves > 0 ? 'standing-win' : 'result-win', { name, moves });
}

export function moveTitle(review: ReviewView, index: number): string {
  const move = review.moves[index];
  if (!move) return t('review-start');
  const { gravity } = review.board;
  if (!isCell(move.action)) return t(`action-${move.action}`);
  const number = review.moves.slice(0, index + 1).filter(({ action }) => isCell(action)).length;
  const { name } = holder(review, move.color, gravity);
  return t('review-move', { number, name, place: placeText(move.action, gravity) });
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
