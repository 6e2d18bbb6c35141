import type { Attachment } from 'svelte/attachments';

/**
 * Shows a dialog modally, focuses its `data-autofocus` element, asks to be closed on Escape or a
 * click outside, and hands the focus back when it goes.
 */
export function modal(close: () => void): Attachment<HTMLDialogElement> {
  return (dialog) => {
    const opener = document.activeElement;
    let pressedOutside = false;
    dialog.showModal();
    const first = dialog.querySelector<HTMLElement>('[data-autofocus]');
    first?.focus();
    if (first instanceof HTMLInputElement) first.select();
    dialog.addEventListener('cancel', (event) => {
      event.preventDefault();
      close();
    });
    // Dragging a selection out of a field ends in a click outside too.
    dialog.addEventListener('pointerdown', (event) => (pressedOutside = event.target === dialog));
    dialog.addEventListener('click', (event) => {
      if (pressedOutside && event.target === dialog) close();
    });
    return () => {
      dialog.close();
      if (opener instanceof HTMLElement && opener.isConnected) opener.focus();
    };
  };
}
