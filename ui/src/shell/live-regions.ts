// Reads out the page's live regions, for a webview that does not do so itself.

const LIVE = '[aria-live], [role="alert"], [role="status"]';
/** A screen reader drops its speech when the focus moves, so that is given time to settle. */
const SETTLE_MS = 200;

/** The regions that a change makes speak, or, in a log, the lines that it adds. */
function speakers({ target, addedNodes }: MutationRecord): HTMLElement[] {
  const added = [...addedNodes].filter((node) => node instanceof HTMLElement);
  const parent = target instanceof Element ? target : target.parentElement;
  const region = parent?.closest<HTMLElement>(LIVE);
  if (region) return region.role === 'log' ? added : [region];
  return added.filter((node) => node.role === 'alert');
}

/** Speech makes no pause at the end of a line, so each line gets a full stop. */
function sentences(text: string): string {
  const lines = text.split('\n').flatMap((line) => line.trim() || []);
  return lines.map((line) => (/[.!?…。！？]$/.test(line) ? line : `${line}.`)).join(' ');
}

/** Passes on what the live regions say from now on. Those behind a modal dialog are silent. */
export function relayLiveRegions(say: (text: string) => void): void {
  const waiting = new Set<HTMLElement>();
  const flush = (): void => {
    const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    const heard = [...waiting].filter((speaker) => scope.contains(speaker));
    waiting.clear();
    const text = sentences(heard.map(({ innerText }) => innerText).join('\n'));
    if (text) say(text);
  };
  const observer = new MutationObserver((changes) => {
    for (const speaker of changes.flatMap(speakers)) {
      if (waiting.size === 0) setTimeout(flush, SETTLE_MS);
      waiting.add(speaker);
    }
  });
  observer.observe(document.body, { childList: true, characterData: true, subtree: true });
}
