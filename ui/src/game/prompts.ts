// What to tell the players about the state of a game, at this device or online.
import type { BoardView, Outcome, Seat, Swap2Step } from '../generated/types';
import { t } from '../i18n/messages.svelte';
import { colorName, endingText } from '../i18n/words';
import { holder, resultText, seated, type Seating } from './seats';
import type { Story } from './narration.svelte';

export interface Situation extends Seating {
  id: string;
  board: BoardView;
  toAct: Seat | null;
  swap2: Swap2Step | null;
  outcome: Outcome | null;
  moves: readonly { action: string; seat: Seat }[];
}

export function headline(game: Situation): string {
  const { board, outcome, toAct, swap2 } = game;
  if (outcome) return resultText(game, outcome, board.gravity);
  const { name, you, player } = seated(game, toAct ?? 'one', board.gravity, !swap2);
  if (player.kind === 'computer') return t('turn-thinking');
  return you ? t('turn-yours') : t('turn-of', { name });
}

export function detail({ board, outcome, swap2 }: Situation): string | null {
  if (outcome) return endingText(outcome, board.gravity);
  if (swap2) return t(`swap2-${swap2}`, { color: colorName(board.turn, false) });
  return board.overlines.length ? t('overline-idle') : null;
}

export function storyOf(game: Situation): Story {
  const { id, board, outcome, swap2 } = game;
  const { gravity } = board;
  const winner = outcome?.winner ? holder(game, outcome.winner, gravity) : null;
  const moves = game.moves.map(({ action, seat }) => ({
    action,
    name: seated(game, seat, gravity, !swap2).name,
  }));
  const cheer = winner?.player.kind === 'person';
  const result = outcome && { text: headline(game), cheer };
  return { id, gravity, moves, result, instruction: swap2 && !outcome ? detail(game) : null };
}
