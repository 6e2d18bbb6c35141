// Handing text to a messenger or the clipboard.

/** Whether the system has a share sheet. */
export const canShare = (): boolean => 'share' in navigator;

export type Handover = 'shared' | 'copied' | 'cancelled' | 'failed';

/** `shown` is the element that displays `text`, for a page that has no clipboard API. */
export async function copy(text: string, shown: HTMLElement | undefined): Promise<Handover> {
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    if (!shown) return 'failed';
    getSelection()?.selectAllChildren(shown);
    return document.execCommand('copy') ? 'copied' : 'failed';
  }
}

/** Opens the share sheet where there is one, and copies elsewhere. It needs a recent tap. */
export async function share(text: string, shown: HTMLElement | undefined): Promise<Handover> {
  if (!canShare()) return copy(text, shown);
  try {
    await navigator.share({ text });
    return 'shared';
  } catch (error) {
    const isCancelled = error instanceof DOMException && error.name === 'AbortError';
    return isCancelled ? 'cancelled' : copy(text, shown);
  }
}
