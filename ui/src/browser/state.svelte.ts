/** What the runtime knows of the browser, for the screens to show. */
class BrowserState {
  /** `evictable` until the browser has promised to keep the games. */
  storage = $state<'persistent' | 'evictable' | 'refused'>('evictable');
  /** Whether a search waits for a download. */
  awaitsEngines = $state(false);
  worksOffline = $state(false);
  hasUpdate = $state(false);
  /** Set while the browser offers to install the app. */
  install = $state.raw<(() => void) | null>(null);
}

export const browser = new BrowserState();
