import { encode } from 'uqr';
import type { RoomLink } from '../generated/types';

/** The way into a room or a tournament on the server that served this page. */
export function linkTo(code: string): RoomLink {
  const text = `${location.origin}${location.pathname}#${code}`;
  const { size, data } = encode(text, { ecc: 'M', border: 0 });
  const modules = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1H${x}z` : '')),
  );
  return { text, side: size, path: modules.join('') };
}

/** Shows `code` in the address bar, so that a reload or a copied address leads to it. */
export function showInAddress(code: string | null): void {
  history.replaceState(null, '', location.pathname + location.search + (code ? `#${code}` : ''));
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'text/csv' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
