// Where the keyboard and a screen reader are, as the page changes round them.
import type { Attachment } from 'svelte/attachments';

/** A new screen starts at its top. */
export function startAtTop(): void {
  const main = document.querySelector('main');
  main?.scrollTo(0, 0);
  main?.focus({ preventScroll: true });
}

/**
 * Gives the keys back to the board that is being played on, and says whether there is one. The
 * grid takes the focus, since on a cell a held Enter would play. In a review the arrows step.
 */
export function focusBoard(): boolean {
  const grid = document.querySelector<HTMLElement>(
    'main:not([data-screen="review"]) [role="grid"]',
  );
  grid?.focus({ preventScroll: true });
  return grid !== null;
}

/** The neighbour of an item that has gone from a list, or else the nearest heading. */
function successor(removal: MutationRecord, changes: MutationRecord[]): HTMLElement | null {
  const { target } = removal;
  // Svelte keeps markers between the items, and those of this one have gone with it.
  const beside = (side: 'nextSibling' | 'previousSibling'): Node | null => {
    const neighbours = changes.slice(changes.indexOf(removal)).map((change) => change[side]);
    let node = neighbours.find((neighbour) => neighbour?.parentNode === target) ?? null;
    while (node && !(node instanceof Element)) node = node[side];
    return node;
  };
  const isItem = (node: Node | null): boolean => node instanceof HTMLLIElement && node.isConnected;
  const item = [beside('nextSibling'), beside('previousSibling')].find(isItem);
  if (item instanceof Element) return item.querySelector('button');
  const around = target instanceof Element ? target.closest(':has(h1)') : null;
  return around?.querySelector('h1') ?? null;
}

/**
 * When the focused control goes, such as Rematch once it is pressed, hands the focus to something
 * near it. Outside lists that is a heading, since a second Enter would set off a button.
 * A list beside a board hands the focus to the board once something is chosen in it.
 */
export const keepFocus: Attachment<HTMLElement> = (root) => {
  let focused: Node | null = null;
  root.addEventListener('focusin', ({ target }) => (focused = target as Node));
  root.addEventListener('change', ({ target }) => {
    if (target instanceof HTMLSelectElement && !target.closest('dialog')) focusBoard();
  });
  const observer = new MutationObserver((changes) => {
    if (!focused || focused.isConnected || document.activeElement !== document.body) return;
    const removal = changes.find(({ removedNodes }) =>
      [...removedNodes].some((node) => node.contains(focused)),
    );
    const next = (removal && successor(removal, changes)) ?? root.querySelector('main');
    if (next?.matches('h1')) next.tabIndex = -1;
    next?.focus({ preventScroll: true });
  });
  observer.observe(root, { childList: true, subtree: true });
  return () => observer.disconnect();
};
