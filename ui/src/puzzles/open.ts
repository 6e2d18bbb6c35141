// The ways into the rated puzzles, and the player's own date.
import type { Family, PuzzlePick, PuzzleStanding } from '../generated/types';
import { app } from '../state/app.svelte';
import { navigation } from '../state/navigation.svelte';

const DAY_MS = 86_400_000;

/** The date on the player's calendar, in days after 1 January 1970. */
function today(now = new Date()): number {
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

export function hasSolvedToday({ days }: PuzzleStanding): boolean {
  return days.includes(today());
}

/** The days in a row with a solved daily puzzle. Today may still be to come. */
export function currentStreak({ days: [latest], streak }: PuzzleStanding): number {
  return latest !== undefined && latest >= today() - 1 ? streak : 0;
}

export async function openRated(game: Family, pick: PuzzlePick): Promise<void> {
  if (await app.run('coach_puzzle', { game, pick })) navigation.go('puzzle');
}

export function openDaily(game: Family): Promise<void> {
  return openRated(game, { kind: 'daily', day: today() });
}
