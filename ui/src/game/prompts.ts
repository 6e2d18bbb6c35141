// What to tell the players about the state of a game, at this device or online.
import type { Action, GameView, Seat } from '../generated/types';
import { t } from '../i18n/messages.svelte';
import { colorName, endingText, isCell } from '../i18n/words';
import type { Story } from './narration.svelte';
import { holder, otherColor, otherSeat, resultText, seated, type Seating } from './seats';

export interface Situation extends GameView, Seating {
  id: string;
}

export type Result = 'win' | 'loss' | 'draw';

/** How the game ended for whoever looks on. Between two people at one screen, somebody has won. */
export function resultOf(game: Situation): Result | null {
  const { outcome, board } = game;
  if (!outcome) return null;
  if (!outcome.winner) return 'draw';
  return holder(game, otherColor(outcome.winner), board.variant.rules).you ? 'loss' : 'win';
}

/** Whether the player to act is at this screen. */
export function isPersonsTurn(game: Situation): boolean {
  const { toAct, board } = game;
  return toAct !== null && seated(game, toAct, board.variant.rules).player.kind === 'person';
}

export function headline(game: Situation): string {
  const { board, outcome, toAct, prompt } = game;
  if (outcome) return resultText(game, outcome, board.variant.rules);
  const { name, you, player } = seated(game, toAct ?? 'one', board.variant.rules, !prompt);
  if (player.kind === 'computer') return t('turn-thinking');
  return you ? t('turn-yours') : t('turn-of', { name });
}

function colorText(game: Situation, seat: Seat, changed = false): string {
  const { rules } = game.board.variant;
  const { you, label, color } = seated(game, seat, rules);
  const id = `${changed ? 'now' : 'plays'}-${you ? 'you' : 'other'}`;
  return t(id, { name: label, color: colorName(color, rules) });
}

/** Who has which colour: the player at this screen first, or else the one who starts. */
export function colorsText(game: Situation, changed: boolean): string {
  const second = otherSeat(game.first);
  const seat = seated(game, second, game.board.variant.rules).you ? second : game.first;
  return t('sentences', {
    one: colorText(game, seat, changed),
    two: colorText(game, otherSeat(seat)),
  });
}

/** An action other than a stone, told as done so that it cannot be taken for a button. */
export function deedText(action: Action, name?: string): string {
  return name ? t(`did-${action}`, { name }) : t(`done-${action}`);
}

/** The choice in an opening that the other player has yet to answer, and what follows from it. */
function choiceText(game: Situation): string | null {
  const { moves, prompt, board } = game;
  const index = moves.map(({ action }) => !isCell(action) && action !== 'pass').lastIndexOf(true);
  const choice = moves[index];
  if (!choice || moves.slice(index).some(({ seat }) => seat !== choice.seat)) return null;
  const { label } = seated(game, choice.seat, board.variant.rules);
  const one = t('sentence', { words: deedText(choice.action, label) });
  if (prompt) return prompt.seat === choice.seat ? null : one;
  return t('sentences', { one, two: colorText(game, otherSeat(choice.seat)) });
}

/** An opening's instructions are only for the player who must follow them. */
function openingText(game: Situation): string | null {
  const { board, prompt } = game;
  const { rules } = board.variant;
  const chosen = choiceText(game);
  if (!prompt) return chosen;
  if (!isPersonsTurn(game)) {
    const name = seated(game, prompt.seat, rules).label;
    return t(prompt.choices.length ? 'opening-choosing' : 'opening-placing', { name });
  }
  const task = t(`${prompt.opening}-${prompt.step}`, { color: colorName(board.turn, rules) });
  return chosen ? t('sentences', { one: chosen, two: task }) : task;
}

export function detail(game: Situation): string | null {
  const { board, outcome } = game;
  if (outcome) return endingText(outcome, board.variant.rules);
  return openingText(game) ?? (board.overlines.length ? t('overline-idle') : null);
}

export function storyOf(game: Situation): Story {
  const { id, board, prompt } = game;
  const { rules } = board.variant;
  const moves = game.moves.map(({ action, seat }) => ({
    action,
    name: seated(game, seat, rules, !prompt && isCell(action)).name,
  }));
  const sound = resultOf(game);
  const result = sound && { text: headline(game), sound };
  return { id, rules, moves, result, instruction: result ? null : openingText(game) };
}
