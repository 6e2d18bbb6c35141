// Rooms and their faults, in the player's language.
import type {
  AppError,
  ClientError,
  OnlineError,
  OnlineUser,
  Phrase,
  TimeControl,
} from '../generated/types';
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

export function lengthText(seconds: number): string {
  return seconds % 60
    ? t('seconds', { count: seconds })
    : t('online-minutes', { count: seconds / 60 });
}

export function timeControlText(clock: TimeControl | null): string {
  if (!clock) return t('online-no-clock');
  const { initial, increment } = clock;
  const time = lengthText(initial);
  return increment ? t('online-time-control', { time, increment }) : time;
}

/** Rounded up, so that 0:00 is shown only when the time is gone. */
export function clockText(milliseconds: number): string {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
