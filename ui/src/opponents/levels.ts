import { t } from '../i18n/messages.svelte';
import { opponentName } from './opponents';

export const LEVELS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8];

/** The opponent's name with the number of its level. */
export function levelText(level: number): string {
  return t('opponent-at-level', { level, name: opponentName(level) });
}
