import { isTaken } from '../board/keys';
import { openNewGame } from '../game/open';
import { app } from '../state/app.svelte';
import { navigation } from '../state/navigation.svelte';

/** Presses the screen's own button, so that an unavailable action says why. */
function press(action: string): void {
  document.querySelector<HTMLElement>(`main [data-action="${action}"]`)?.click();
}

function withControl(key: string, shift: boolean): (() => void) | undefined {
  return {
    z: () => press(shift ? 'redo' : 'undo'),
    y: () => press('redo'),
    s: () => press('save'),
    n: openNewGame,
    o: () => void (navigation.sheet = { kind: 'open' }),
  }[key];
}

function alone(key: string): (() => void) | undefined {
  return {
    '?': () => void (navigation.sheet = { kind: 'keys' }),
    h: () => press('hint'),
    a: () => press('analyse'),
  }[key];
}

/** The letter of a key; on a keyboard without Latin letters, the one at its place. */
function letterOf({ key, code }: KeyboardEvent): string {
  return /^[ -~]$/.test(key) ? key.toLowerCase() : code.replace(/^Key/, '').toLowerCase();
}

export function onShortcut(event: KeyboardEvent): void {
  if (isTaken(event) || event.altKey) return;
  const key = letterOf(event);
  const action = event.ctrlKey || event.metaKey ? withControl(key, event.shiftKey) : alone(key);
  if (!action) return;
  event.preventDefault();
  action();
}

/** Text pasted outside any field is opened as a game. */
export function onPaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text/plain');
  if (text && !isTaken(event)) void app.run('open', { text, rules: null, size: null });
}
