import { setTimeout as sleep } from 'node:timers/promises';

/** Only a failing test waits this long. */
export const PATIENCE_MS = Number(process.env.INAROW_PATIENCE_MS ?? 60_000);

/** Asks `probe` until it gives something truthy, and returns that. `what` may be a function. */
export async function until(what, probe) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const found = await probe();
    if (found) return found;
    if (Date.now() > deadline) {
      throw new Error(`Waited in vain for ${typeof what === 'function' ? what() : what}`);
    }
    await sleep(40);
  }
}
