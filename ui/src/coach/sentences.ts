// The coach's codes in words. Colours, not names, keep a sentence grammatical in every language.
import type { FluentVariable } from '@fluent/bundle';
import { place } from '../board/geometry';
import { familyOf } from '../board/look';
import { valueText } from '../game/advice';
import { holder, otherColor } from '../game/seats';
import {
  RULE_SETS,
  type Cell,
  type Color,
  type MoveReview,
  type ReviewView,
  type RuleSet,
  type StoryStep,
  type Value,
} from '../generated/types';
import { t } from '../i18n/messages.svelte';
import { actionText, colorName, isCell, isMove, shortAction } from '../i18n/words';

/** Below this expected score a side is in trouble, and no move of its own is called sound. */
const TROUBLE = 0.25;
/** The remarks that say little by themselves. */
const QUIET = ['quiet', 'centre', 'builds', 'hinders', 'joins'];
/** The reasons whose cell is a threat that cannot be played yet. */
export const WAITING = ['waiting-threat', 'undercut', 'zugzwang', 'deciding-threat'];

/** A move: a column where pieces fall, and else a point. */
export function placeText(cell: Cell, rules: RuleSet): string {
  const name = shortAction(cell, rules);
  return RULE_SETS[rules].gravity ? t('place-column', { column: name }) : name;
}

function spotText(cell: Cell, rules: RuleSet): string {
  const { column, row } = place(cell);
  return RULE_SETS[rules].gravity ? t('place-spot', { column: column + 1, row: row + 1 }) : cell;
}

/** Words a reason, a remark or a point of a story by the message `<prefix>-<code>`. */
export function sentence(
  prefix: string,
  { code, cell, end, ...values }: { code: string; cell?: Cell | null; end?: Cell },
  mover: Color,
  rules: RuleSet,
  more: Record<string, FluentVariable> = {},
): string {
  return t(`${prefix}-${code}`, {
    ...values,
    ...more,
    ...(cell && { place: placeText(cell, rules), spot: spotText(cell, rules) }),
    ...(end && { end: placeText(end, rules), endSpot: spotText(end, rules) }),
    game: familyOf(rules),
    mover: colorName(mover, rules),
    other: colorName(otherColor(mover), rules),
  });
}

/** What there is to say of a move without a reason. It must agree with how the game stands. */
function aboutCode({ verdict, after, better }: MoveReview): string {
  const isInTrouble = after.kind === 'estimate' && after.chance < TROUBLE;
  if (verdict === 'already-lost' && better) return 'shorter';
  if (verdict === 'inaccuracy' && isInTrouble) return 'worse';
  return verdict === 'good' && isInTrouble ? 'trouble' : verdict;
}

export function verdictText(review: MoveReview, rules: RuleSet): string {
  const { reason, color, before, after, better } = review;
  if (after.kind === 'win' && after.moves === 1)
    return sentence('remark', { code: 'wins' }, color, rules);
  if (!reason)
    return sentence('verdict-about', { code: aboutCode(review), cell: better }, color, rules);
  const why = sentence('reason', reason, color, rules);
  return before.kind === 'loss' ? t('sentences', { one: why, two: t('verdict-lost-anyway') }) : why;
}

/** What a value means for the game, given the colour that it was worked out for. */
export function standingText(value: Value, color: Color, rules: RuleSet, played = 0): string {
  if (value.kind === 'draw') return t('standing-draw');
  const name = colorName(value.kind === 'loss' ? otherColor(color) : color, rules);
  if (value.kind === 'estimate') return t('standing-chance', { name, chance: valueText(value) });
  const moves = value.kind === 'win' ? value.moves - played : value.moves;
  return t(moves > 0 ? 'standing-win' : 'result-win', { name, moves });
}

export function moveNumber({ moves }: ReviewView, index: number): number {
  return moves.slice(0, index + 1).filter(({ action }) => isMove(action)).length;
}

export function moveTitle(review: ReviewView, index: number): string {
  const move = review.moves[index];
  if (!move) return t('review-start');
  const { rules } = review.board.variant;
  if (!isCell(move.action)) return actionText(move.action);
  const { name } = holder(review, move.color, rules);
  const number = moveNumber(review, index);
  return t('review-move', { number, name, place: placeText(move.action, rules) });
}

export function storyText(review: ReviewView, loser: Color, step: StoryStep): string {
  const { rules } = review.board.variant;
  const one = sentence('story', step.point, loser, rules, {
    number: moveNumber(review, step.index),
  });
  return step.reason
    ? t('sentences', { one, two: sentence('reason', step.reason, loser, rules) })
    : one;
}

/** Why the better move is better. A count of moves is true only of the engine's own choice. */
function betterText(review: ReviewView, verdict: MoveReview, cell: Cell): string {
  const { before, color, reason, index } = verdict;
  const { rules } = review.board.variant;
  const kept = reason && 'keeps' in reason && (reason.keeps === 'win' ? 'won' : 'drawn');
  const stands = kept || (before.kind === 'estimate' && before.chance < TROUBLE && 'poor');
  if (stands) {
    const more = { standing: stands, number: moveNumber(review, index) };
    return sentence('story', { code: 'last-chance', cell }, color, rules, more);
  }
  const id = before.kind === 'loss' ? 'line-better-lost' : 'line-better-about';
  return t(id, { place: placeText(cell, rules), standing: standingText(before, color, rules) });
}

/** What a move of a line does, in the terms of the mistake's reason where it has a part in that. */
function captionOf({ line, verdict, board }: ReviewView, cell: Cell): string {
  if (!line?.remark) return '';
  const { rules } = board.variant;
  const mover = board.stones.find((stone) => stone.cell === cell)?.color ?? board.turn;
  const punishes = line.kind === 'refutation' && mover !== verdict?.color;
  const code = punishes && QUIET.includes(line.remark.code) ? verdict?.reason?.code : null;
  let remark: { code: string; cell?: Cell } = line.remark;
  if (code === 'follow-up' && line.shown > 1) remark = { code: 'on-top' };
  // That reason holds only if each of the winner's moves would win by a run, were it ignored.
  if (code === 'threat-sequence') remark = { code: 'prepares' };
  if ((code === 'key-cell' || code === 'gave-cell') && line.shown === 1) {
    remark = { code: 'takes-cell', cell };
  }
  // Fours can still answer two threats of which one is a three.
  if (remark.code === 'two-threats' && !board.gravity) remark = { code: 'two-threes' };
  return sentence('remark', remark, mover, rules, { played: placeText(cell, rules) });
}

/** What a refutation has gained, where it stops short of the win. */
function closingText({ after, reason, color }: MoveReview, rules: RuleSet): string {
  if (after.kind !== 'loss') return '';
  const cell = reason && WAITING.includes(reason.code) ? reason.cell : null;
  return sentence('line-end', { code: cell ? 'threat' : 'wins', cell }, color, rules);
}

/** The caption of the step on the board, in a line beside the game. */
export function lineText(review: ReviewView): string {
  const { line, verdict, board } = review;
  const { rules } = board.variant;
  const cell = line?.cells[line.shown - 1];
  if (!line || !cell) return '';
  if (line.kind === 'better' && line.shown === 1 && verdict)
    return betterText(review, verdict, cell);
  const caption = captionOf(review, cell);
  if (board.status !== 'playing' || line.kind === 'better') return caption;
  if (line.kind === 'refutation') {
    const closing = verdict && line.shown === line.cells.length && closingText(verdict, rules);
    return closing ? t('sentences', { one: caption, two: closing }) : caption;
  }
  if (!line.reply) return t('turn-thinking');
  const standing = standingText(line.reply.value, board.turn, rules);
  return t('line-reply', { place: placeText(line.reply.cell, rules), standing });
}
