// What to tell the players about the state of a game, at this device or online.
import type { GameView } from '../generated/types';
import { t } from '../i18n/messages.svelte';
import { colorName, endingText } from '../i18n/words';
import { holder, resultText, seated, type Seating } from './seats';
import type { Story } from './narration.svelte';

export interface Situation extends GameView, Seating {
  id: string;
}

export function headline(game: Situation): string {
  const { board, outcome, toAct, prompt } = game;
  if (outcome) return resultText(game, outcome, board.variant.rules);
  const { name, you, player } = seated(game, toAct ?? 'one', board.variant.rules, !prompt);
  if (player.kind === 'computer') return t('turn-thinking');
  return you ? t('turn-yours') : t('turn-of', { name });
}

export function detail({ board, outcome, prompt }: Situation): string | null {
  const { rules } = board.variant;
  if (outcome) return endingText(outcome, rules);
  if (prompt) return t(`${prompt.opening}-${prompt.step}`, { color: colorName(board.turn, rules) });
  return board.overlines.length ? t('overline-idle') : null;
}

export function storyOf(game: Situation): Story {
  const { id, board, outcome, prompt } = game;
  const { rules } = board.variant;
  const winner = outcome?.winner ? holder(game, outcome.winner, rules) : null;
  const moves = game.moves.map(({ action, seat }) => ({
    action,
    name: seated(game, seat, rules, !prompt).name,
  }));
  const cheer = winner?.player.kind === 'person';
  const result = outcome && { text: headline(game), cheer };
  return { id, rules, moves, result, instruction: prompt && detail(game) };
}
