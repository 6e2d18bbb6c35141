import type { Family } from '../generated/types';

/** The background that each game's opponents stand before. It takes white text in both themes. */
export const SCENES: Readonly<Record<Family, string>> = {
  four: 'linear-gradient(160deg, #1a37a6, #3a7fe8)',
  five: 'linear-gradient(160deg, #124a3a, #2c9370)',
};
