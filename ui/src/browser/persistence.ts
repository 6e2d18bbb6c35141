// Whether the browser will keep the games when it runs short of room. Only HTTPS pages may ask.
import { browser } from './state.svelte';

let hasAsked = false;

async function note(ask: (storage: StorageManager) => Promise<boolean>): Promise<void> {
  if (!isSecureContext || browser.storage !== 'evictable') return;
  try {
    if (await ask(navigator.storage)) browser.storage = 'persistent';
  } catch {
    // A browser that cannot be asked has promised nothing.
  }
}

export function learnPersistence(): Promise<void> {
  return note((storage) => storage.persisted());
}

/** Firefox passes the question on to the player, so it waits until there is a game to keep. */
export async function askToPersist(): Promise<void> {
  if (hasAsked) return;
  hasAsked = true;
  await note((storage) => storage.persist());
}
