// What a game by message waits for, in the player's language.
import type { Player, Summary } from '../generated/types';
import { t } from '../i18n/messages.svelte';

export function friendName(players: readonly Player[]): string {
  return players.find(({ kind }) => kind === 'remote')?.name || t('message-friend');
}

/** Null for a game that is not by message, or that waits for nothing. */
export function stageText({ message, players }: Summary): string | null {
  if (message === 'move') return t('turn-yours');
  if (message === 'send') return t('message-not-sent');
  return message === 'wait' ? t('turn-of', { name: friendName(players) }) : null;
}
