import { untrack } from 'svelte';
import type { Focus, GameId, Pile } from '../generated/types';
import { app } from '../state/app.svelte';
import { navigation, type Screen } from '../state/navigation.svelte';

const FOCUS: Partial<Record<Screen, Focus>> = {
  home: 'overview',
  practice: 'overview',
  me: 'overview',
  lesson: 'lesson',
  review: 'review',
  puzzle: 'puzzle',
};

/** Tells the coach which of its screens is in view. Call it while mounting. */
export function followFocus(isVisible: () => boolean): void {
  const focus = $derived((isVisible() && FOCUS[navigation.screen]) || null);
  $effect(() => {
    const wanted = { focus };
    untrack(() => void app.run('coach_focus', wanted));
  });
}

export async function openReview(id: GameId): Promise<void> {
  if (await app.run('coach_review', { id })) navigation.go('review');
}

export async function openPuzzle(pile: Pile, index: number | null = null): Promise<void> {
  if (await app.run('coach_practise', { pile, index })) navigation.go('puzzle');
}
