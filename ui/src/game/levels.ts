import { t } from '../i18n/messages.svelte';

export const LEVELS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8];

export function levelText(level: number): string {
  return t('level-named', { level, name: t(`level-name-${level}`) });
}
