// The service worker, which keeps the app for use offline, and the taking up of a new version.
import { app } from '../state/app.svelte';
import { navigation } from '../state/navigation.svelte';
import { browser } from './state.svelte';

/** A tab that stays open looks for a new version when it comes into view, at most this often. */
const LOOK_EVERY_MS = 3_600_000;

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

export function watchInstallOffer(): void {
  addEventListener('beforeinstallprompt', (event) => {
    browser.install = () => {
      browser.install = null;
      void (event as InstallOffer).prompt();
    };
  });
  addEventListener('appinstalled', () => (browser.install = null));
}

/** Whether loading the page again would interrupt nothing and lose nothing. */
function isBetweenGames(): boolean {
  const { game, online, transfer, saving } = app.snapshot;
  const isPlaying = (game && !game.outcome && game.moves.length > 0) || online.seated;
  const isAtHome = navigation.screen === 'home' && !navigation.sheet;
  return isAtHome && !isPlaying && !transfer && saving.state === 'saved';
}

function takeUp(waiting: ServiceWorker): void {
  document.body.inert = true;
  waiting.onstatechange = () => waiting.state !== 'activating' && location.reload();
  waiting.postMessage('take-over');
}

/** Resolves to a function that ends the watch for new versions. */
export async function keepOffline(): Promise<() => void> {
  // Plain HTTP, a private window and a refusal to store anything all leave the app online only.
  const registration = await Promise.resolve()
    .then(() => navigator.serviceWorker.register('./service-worker.js'))
    .catch(() => undefined);
  if (!registration) return () => undefined;

  const look = (): void => {
    browser.worksOffline = registration.active?.state === 'activated';
    browser.hasUpdate = Boolean(registration.active && registration.waiting);
    for (const worker of [registration.installing, registration.waiting, registration.active]) {
      worker?.addEventListener('statechange', look);
    }
  };
  registration.addEventListener('updatefound', look);
  look();

  let looked = Date.now();
  document.addEventListener('visibilitychange', () => {
    if (document.hidden || Date.now() - looked < LOOK_EVERY_MS) return;
    looked = Date.now();
    registration.update().catch(() => undefined);
  });

  return $effect.root(() => {
    $effect(() => {
      const { waiting } = registration;
      if (browser.hasUpdate && isBetweenGames() && waiting) takeUp(waiting);
    });
  });
}
