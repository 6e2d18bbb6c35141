// What a game by message waits for, in the player's language.
import type { Opening, Player, Summary, Variant } from '../generated/types';
import { t } from '../i18n/messages.svelte';
import { gameName } from '../i18n/words';

/** The game, with any rule that a friend would not take for granted. */
export function termsText(variant: Variant, opening: Opening): string {
  const isPlain = variant.rules === 'four' || variant.rules === 'freestyle';
  const rules = [
    ...(isPlain ? [] : [t(`rules-${variant.rules}`)]),
    ...(opening === 'free' ? [] : [t(`opening-${opening}`)]),
  ];
  return gameName(variant) + (rules.length ? ` (${rules.join(', ')})` : '');
}

export function friendName(players: readonly Player[]): string {
  return players.find(({ kind }) => kind === 'remote')?.name || t('message-friend');
}

/** Null for a game that is not by message, or that waits for nothing. */
export function stageText({ message, players }: Summary): string | null {
  if (message === 'move') return t('turn-yours');
  if (message === 'send') return t('message-not-sent');
  return message === 'wait' ? t('turn-of', { name: friendName(players) }) : null;
}
