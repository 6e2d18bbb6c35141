// Rooms and their faults, in the player's language.
import type { AppError, ClientError, OnlineError, OnlineUser, Phrase } from '../generated/types';
import { t } from '../i18n/messages.svelte';
import { explain, word } from '../i18n/words';

export const PHRASES: readonly Phrase[] = [
  'hello',
  'good-luck',
  'nice-move',
  'oops',
  'good-game',
  'thanks',
];

export function explainRefusal(error: OnlineError): string {
  switch (error.code) {
    case 'illegal-move':
      return explain(error.reason);
    case 'not-playing':
      return t('error-game-over');
    case 'malformed':
    case 'unknown-request':
    case 'hello-expected':
      return t('online-error-unknown');
    default:
      return word('online-error', error);
  }
}

export function explainFailure(error: ClientError): string {
  return error.code === 'refused' ? explainRefusal(error.reason) : word('online-error', error);
}

export function explainFault(error: AppError): string {
  return error.code === 'online' ? explainFailure(error.reason) : explain(error);
}

/** A server without the scheme and the slash that nobody types. */
export function serverName(address: string): string {
  return address.replace(/^https?:\/\/|\/$/g, '');
}

/** A guest may take an account's name, and so is marked. */
export function userName({ name, guest }: OnlineUser): string {
  return guest ? t('online-guest-named', { name }) : name;
}
