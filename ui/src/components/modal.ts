import type { Attachment } from 'svelte/attachments';
import { focusBoard } from '../shell/focus';

/**
 * Shows a dialog modally, focuses its `data-autofocus` element, asks to be closed on Escape or a
 * click outside, and hands the focus on when it goes: to the board if there is one, but after
 * Escape to where it came from.
 */
export function modal(close: () => void): Attachment<HTMLDialogElement> {
  return (dialog) => {
    const opener = document.activeElement;
    let pressedOutside = false;
    let escaped = false;
    dialog.showModal();
    const first = dialog.querySelector<HTMLElement>('[data-autofocus]');
    first?.focus();
    if (first instanceof HTMLInputElement) first.select();
    dialog.addEventListener('cancel', (event) => {
      event.preventDefault();
      escaped = true;
      close();
    });
    // Dragging a selection out of a field ends in a click outside too.
    dialog.addEventListener('pointerdown', (event) => (pressedOutside = event.target === dialog));
    dialog.addEventListener('click', (event) => {
      if (pressedOutside && event.target === dialog) close();
    });
    return () => {
      dialog.close();
      if (!escaped && focusBoard()) return;
      if (opener instanceof HTMLElement && opener.isConnected) opener.focus();
    };
  };
}
