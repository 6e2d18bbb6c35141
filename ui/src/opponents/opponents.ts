// The computer's eight levels as characters. Each line is true of its level in both games.
import { t } from '../i18n/messages.svelte';

export function opponentName(level: number): string {
  return t(`opponent-name-${level}`);
}

/** One sentence on how this opponent plays. */
export function opponentLine(level: number): string {
  return t(`opponent-line-${level}`);
}
