// Clocks: how they run, and how they read.
import { createSubscriber } from 'svelte/reactivity';
import type { TimeControl } from '../generated/types';
import { t } from '../i18n/messages.svelte';

const TICK_MS = 200;

const subscribe = createSubscriber((update) => {
  const timer = setInterval(update, TICK_MS);
  return () => clearInterval(timer);
});

/** What is left now of `milliseconds` that began to run at `since`. It ticks only while read. */
export function remaining(milliseconds: number, since: number): number {
  const left = milliseconds - Math.max(0, Date.now() - since);
  if (left > 0) subscribe();
  return Math.max(0, left);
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
