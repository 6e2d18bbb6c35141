import { untrack } from 'svelte';
import type { TournamentView } from '../../generated/types';
import { feedback } from '../../state/feedback.svelte';
import { correctionText } from './words';

/** Tells a player when the organiser corrects a result of theirs. Call it while mounting. */
export function reportCorrections(tournament: () => TournamentView | null): void {
  const now = $derived(tournament());
  let before = untrack(() => now);
  $effect(() => {
    const text = now && before && correctionText(before, now);
    if (text) untrack(() => feedback.confirm(text));
    before = now;
  });
}
