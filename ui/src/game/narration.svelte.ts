import { onMount, untrack } from 'svelte';
import { lookOf } from '../board/look';
import type { RuleSet } from '../generated/types';
import { isCell, spokenAction } from '../i18n/words';
import { feedback } from '../state/feedback.svelte';
import { t } from '../i18n/messages.svelte';
import { deedsOf, deedText, type Deed } from './deeds';
import { headline, openingText, resultOf, type Result, type Situation } from './prompts';
import { seated } from './seats';

/** A game as far as it is announced and heard. */
interface Narrative {
  /** Changes when another game takes its place. */
  id: string;
  rules: RuleSet;
  moves: readonly { action: Deed; name: string }[];
  result: { text: string; sound: Result } | null;
  /** What to do now, where the turn is no plain move. */
  instruction?: string | null;
}

/** Announces each move and result once, with its sound. Call it while mounting. */
export function narrate(narrative: () => Narrative): void {
  const now = $derived(narrative());
  let before = untrack(() => now);
  $effect(() => {
    untrack(() => tell(before, now));
    before = now;
  });
  const instruction = $derived(now.instruction);
  $effect(() => {
    if (instruction) feedback.announce(instruction);
  });
}

/** Says how a game stands, then narrates it. Call it while mounting. */
export function narrateGame(game: () => Situation): void {
  onMount(() => feedback.announce(headline(game())));
  narrate(() => narrativeOf(game()));
}

function tell(before: Narrative, { id, rules, moves, result }: Narrative): void {
  if (id !== before.id) return feedback.announce(t('spoken-game', { count: moves.length }));
  const undone = before.moves.length - moves.length;
  if (undone > 0) return feedback.announce(t('spoken-undone', { count: undone }));
  const added = moves.slice(before.moves.length);
  const ended = before.result ? null : result;
  const lines = added.map(({ name, action }) =>
    isCell(action)
      ? spokenAction(name, action, rules)
      : t('sentence', { words: deedText(action, name) }),
  );
  if (ended) lines.push(ended.text);
  if (lines.length) feedback.announce(lines.join(' '));
  if (added.some(({ action }) => isCell(action))) feedback.cue(lookOf(rules).piece);
  if (ended) feedback.cue(ended.sound);
}

function narrativeOf(game: Situation): Narrative {
  const { id, board, prompt } = game;
  const { rules } = board.variant;
  const deeds = deedsOf(game.moves, game.opening);
  const moves = game.moves.map(({ action, seat }, index) => ({
    action: deeds[index] ?? action,
    name: seated(game, seat, rules, !prompt && isCell(action)).name,
  }));
  const sound = resultOf(game);
  const result = sound && { text: headline(game), sound };
  return { id, rules, moves, result, instruction: result ? null : openingText(game) };
}
