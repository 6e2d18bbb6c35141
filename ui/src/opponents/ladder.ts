// The player's standing against each opponent of one game.
import type { GameProgress } from '../generated/types';
import { LEVELS } from './levels';

export interface Rung {
  level: number;
  beaten: boolean;
  stars: number;
}

/** All eight rungs, from the lowest. Without `progress`, nobody is beaten yet. */
export function rungsOf(progress: GameProgress | undefined): Rung[] {
  return LEVELS.map((level) => {
    const results = progress?.results.find((row) => row.level === level);
    return { level, beaten: (results?.won ?? 0) > 0, stars: progress?.stars[level - 1] ?? 0 };
  });
}

export function starsOf(...games: GameProgress[]): number {
  return games.flatMap(({ stars }) => stars).reduce((sum, stars) => sum + stars, 0);
}
