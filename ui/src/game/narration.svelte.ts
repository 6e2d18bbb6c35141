import { onMount, untrack } from 'svelte';
import { lookOf } from '../board/look';
import type { Action, RuleSet } from '../generated/types';
import { isCell, spokenAction } from '../i18n/words';
import { feedback } from '../state/feedback.svelte';
import { t } from '../i18n/messages.svelte';
import { deedText, headline, storyOf, type Result, type Situation } from './prompts';

/** A game as far as it is announced and heard. */
export interface Story {
  /** Changes when another game takes its place. */
  id: string;
  rules: RuleSet;
  moves: readonly { action: Action; name: string }[];
  result: { text: string; sound: Result } | null;
  /** What to do now, where the turn is no plain move. */
  instruction?: string | null;
}

/** Announces each move and result once, with its sound. Call it while mounting. */
export function narrate(story: () => Story): void {
  const now = $derived(story());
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
  narrate(() => storyOf(game()));
}

function tell(before: Story, { id, rules, moves, result }: Story): void {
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
