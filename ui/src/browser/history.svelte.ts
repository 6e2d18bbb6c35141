// Keeps the browser's history in step with the navigation: an entry for each screen, and one for a
// mode or an open dialog. So Back and Forward move between screens, and a reload stays where it was.
import { tick, untrack } from 'svelte';
import type { Args, CommandName } from '../gateway';
import { SCREENS } from '../shell/screens';
import { app } from '../state/app.svelte';
import { navigation, type Screen, type Trail } from '../state/navigation.svelte';

/** The commands that give a screen its subject, which the core does not store. */
const OPENS: Partial<Record<CommandName, Screen>> = {
  coach_review: 'review',
  coach_practise: 'puzzle',
  coach_puzzle: 'puzzle',
  coach_retry: 'puzzle',
  coach_lesson: 'lesson',
  study_open: 'study',
};

interface Entry extends Trail {
  /** How many of our entries lie before this one. */
  level: number;
  /** The command that opened the screen, as JSON. */
  opener?: string;
}

let openers = $state.raw<Partial<Record<Screen, string>>>({});
const visited: Partial<Record<Screen, true>> = { game: true, studies: true };
/** While the history moves at our wish, or the navigation at the history's. */
let busy: 'going' | 'following' | null = null;

export function noteCommand(name: string, args: Record<string, unknown>): void {
  const screen = OPENS[name as CommandName];
  if (screen) openers = { ...openers, [screen]: JSON.stringify([name, args]) };
}

function current(): Entry | null {
  const state = history.state as Entry | null;
  return typeof state?.level === 'number' ? state : null;
}

/** A screen that would have nothing to show gives way to its place. */
function usable(screen: Screen): Screen {
  if (!(screen in SCREENS)) return 'home';
  return visited[screen] ? screen : (SCREENS[screen].place ?? screen);
}

async function follow({ screen, behind, depth, opener }: Entry): Promise<void> {
  if (opener && opener !== openers[screen]) {
    const [name, args] = JSON.parse(opener) as [CommandName, Args<CommandName>];
    if (!(await app.attempt(name, args))) visited[screen] = true;
  }
  navigation.restore({ screen: usable(screen), behind: behind.map(usable), depth });
}

function entryAt(level: number): Entry {
  const { screen, behind, depth } = navigation.trail;
  const kept = behind.length - Math.max(0, depth - level);
  const shown = behind[kept] ?? screen;
  const trail = { screen: shown, behind: behind.slice(0, kept), depth: Math.min(level, depth) };
  return { ...trail, level, opener: openers[shown] };
}

function sync(): void {
  if (busy) return;
  visited[navigation.screen] = true;
  const layers = [navigation.leaveMode, document.querySelector('dialog[open]')];
  const wanted = navigation.trail.depth + layers.filter(Boolean).length;
  const level = current()?.level ?? 0;
  if (wanted < level) {
    busy = 'going';
    return history.go(wanted - level);
  }
  // Safari limits how often the history may be written.
  if (JSON.stringify(entryAt(level)) !== JSON.stringify(current())) {
    if (level === wanted || !current()) history.replaceState(entryAt(level), '');
  }
  for (let next = level + 1; next <= wanted; next++) history.pushState(entryAt(next), '');
}

/** Removes a game's link from the address, so that a reload does not open it again. */
function takeLink(open: (link: string) => void): void {
  if (!location.hash) return;
  const { href, hash, pathname, search } = location;
  history.replaceState(history.state, '', pathname + search);
  if (/^#\/./.test(hash)) open(href);
}

async function onMove(open: (link: string) => void): Promise<void> {
  const entry = current();
  if (!entry) {
    // A link to this very page made an entry of its own, which is left again.
    takeLink(open);
    busy = 'going';
    return history.back();
  }
  if (busy !== 'going') {
    busy = 'following';
    const dialogs = [...document.querySelectorAll('dialog[open]')];
    dialogs.forEach((dialog) => dialog.dispatchEvent(new Event('cancel')));
    if (entry.level <= navigation.trail.depth) await navigation.leaveMode?.();
    await follow(entry);
    await tick();
  }
  busy = null;
  sync();
}

/** Goes to the screen of the entry that the page was loaded at. Call it before mounting. */
export async function resumeHistory(): Promise<void> {
  const entry = current();
  if (entry) await follow(entry);
}

/** Passes each link to `open`, starting with the page's own. The returned function ends it all. */
export function followHistory(open: (link: string) => void): () => void {
  return $effect.root(() => {
    const listener = (): void => void onMove(open);
    const dialogs = new MutationObserver(sync);
    dialogs.observe(document.body, { subtree: true, childList: true, attributeFilter: ['open'] });
    addEventListener('popstate', listener);
    takeLink(open);
    // Many commands make a study, and would make another if they were sent again.
    const study = $derived(app.snapshot.study.open?.id);
    $effect(() => {
      if (study) untrack(() => noteCommand('study_open', { id: study }));
    });
    $effect(() => {
      void [navigation.trail, navigation.leaveMode, openers];
      untrack(sync);
    });
    return () => {
      dialogs.disconnect();
      removeEventListener('popstate', listener);
    };
  });
}
