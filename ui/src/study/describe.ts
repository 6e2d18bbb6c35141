// What is said of a study.
import type { OpenStudy } from '../generated/types';
import { t } from '../i18n/messages.svelte';
import { colorName, endingText } from '../i18n/words';

export function studyTitle({ title }: { title: string }): string {
  return title || t('study-untitled');
}

export function turnText({ board: { status, turn, variant }, outcome }: OpenStudy): string {
  if (status === 'draw') return t('tile-drawn');
  if (status === 'playing') return t('turn-of', { name: colorName(turn, variant.rules) });
  const winner = status === 'first-won' ? 'first' : 'second';
  const result = t('tile-decided', { name: colorName(winner, variant.rules) });
  return outcome?.ending === 'forbidden-move'
    ? `${result} · ${endingText(outcome, variant.rules)}`
    : result;
}
