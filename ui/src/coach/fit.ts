import type { Attachment } from 'svelte/attachments';

/**
 * Sets `data-tight` on a box of fixed height while its contents would not fit without smaller type.
 * It measures again when `texts` change, or the box's size.
 */
export function fit(texts: readonly (string | null)[]): Attachment<HTMLElement> {
  return (box) => {
    if (!texts.some(Boolean)) return;
    const observer = new ResizeObserver(() => {
      box.removeAttribute('data-tight');
      box.toggleAttribute('data-tight', box.scrollHeight > box.clientHeight + 1);
    });
    observer.observe(box);
    return () => observer.disconnect();
  };
}
