// What to tell the players about the state of a game, at this device or online.
import type { GameView, Prompt, Seat } from '../generated/types';
import { t } from '../i18n/messages.svelte';
import { colorName, endingText, isMove, offeredCell, openingName } from '../i18n/words';
import { deedsOf, deedText } from './deeds';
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
  const { rules } = game.board.variant;
  const { you, label, color } = seated(game, second, rules);
  if (!you && label === colorName(color, rules)) return '';
  const seat = you ? second : game.first;
  return t('sentences', {
    one: colorText(game, seat, changed),
    two: colorText(game, otherSeat(seat)),
  });
}

/** The choice in an opening that the other player has yet to answer, and what follows from it. */
function choiceText(game: Situation): string | null {
  const { moves, prompt, board } = game;
  const index = moves.map(({ action }) => !isMove(action)).lastIndexOf(true);
  const choice = moves[index];
  if (!choice || offeredCell(choice.action)) return null;
  if (moves.slice(index).some(({ seat }) => seat !== choice.seat)) return null;
  const { label } = seated(game, choice.seat, board.variant.rules);
  const deed = deedsOf(moves, game.opening)[index] ?? choice.action;
  const one = t('sentence', { words: deedText(deed, label) });
  if (prompt) return prompt.seat === choice.seat ? null : one;
  return t('sentences', { one, two: colorText(game, otherSeat(choice.seat)) });
}

function taskText({ board }: Situation, prompt: Prompt): string {
  const { opening, step, task, zone, fifths, offers } = prompt;
  const color = colorName(board.turn, board.variant.rules);
  if (opening === 'swap2') return t(`swap2-${step}`, { color });
  if (task === 'offer') return t('task-offer', { number: offers.length + 1, count: fifths ?? 0 });
  if (task === 'choose') return t(step === 'swap-or-offer' ? 'task-ten' : 'task-swap', { color });
  if (task !== 'place') return t(`task-${task}`);
  const number = board.stones.length + 1;
  if (!zone) return t('task-anywhere', { number, color });
  if (zone.side === 1) return t('task-centre');
  return t(zone.outside ? 'task-outside' : 'task-inside', { number, color, side: zone.side });
}

const ACTIVITIES: Record<Prompt['task'], string> = {
  place: 'opening-placing',
  choose: 'opening-choosing',
  count: 'opening-counting',
  offer: 'opening-offering',
  pick: 'opening-picking',
};

/** Whether each player has a colour, if only until the next swap. */
export function hasColors({ prompt }: GameView): boolean {
  return prompt?.opening !== 'swap2';
}

/** An opening's instructions are only for the player who must follow them. */
export function openingText(game: Situation): string | null {
  const { board, prompt } = game;
  const { rules } = board.variant;
  const chosen = choiceText(game);
  if (!prompt) return chosen;
  if (!isPersonsTurn(game)) {
    const name = seated(game, prompt.seat, rules).label;
    return t(ACTIVITIES[prompt.task], { name });
  }
  const task = taskText(game, prompt);
  return chosen ? t('sentences', { one: chosen, two: task }) : task;
}

export function detail(game: Situation): string | null {
  const { board, outcome } = game;
  if (outcome) return endingText(outcome, board.variant.rules);
  return openingText(game) ?? passText(game) ?? idleLineText(game);
}

/** A pass that the next player could answer with a draw. */
function passText(game: Situation): string | null {
  const last = game.moves.at(-1);
  if (last?.action !== 'pass' || !game.canPass) return null;
  const words = deedText('pass', seated(game, last.seat, game.board.variant.rules).name);
  return t('sentences', { one: t('sentence', { words }), two: t('pass-draws') });
}

/** Why a line has not won: the one just made, if there are several. */
function idleLineText({ board, blockedLines }: Situation): string | null {
  const isNew = board.overlines.some((line) => line.some((cell) => cell === board.last));
  if (blockedLines.length && !isNew) return t('blocked-idle');
  return board.overlines.length ? t('overline-idle') : null;
}

/** The name of a Renju game's opening, while it is still news. */
export function openingNews({ board, openingName: code }: GameView): string | null {
  const isEarly = board.variant.rules === 'renju' && board.stones.length <= 10;
  return code && isEarly ? t('opening-is', { name: openingName(code) }) : null;
}
