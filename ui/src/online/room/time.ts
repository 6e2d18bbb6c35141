import { createSubscriber } from 'svelte/reactivity';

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
