// The player's own files: a chooser and drops for the way in, downloads for the way out.
import type { Input, Output, Ticket } from '../generated/browser';

/** How long a browser may take to start a download, for instance while it asks the player. */
const DOWNLOAD_LIFE_MS = 300_000;

/** Opens the system's chooser. Nothing follows if the player cancels. */
export function chooseFile(): Promise<File> {
  // Safari forgets an input that is not in the document.
  document.querySelector('body > input[type="file"]')?.remove();
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true });
  document.body.append(input);
  return new Promise((resolve) => {
    input.onchange = () => [...(input.files ?? [])].forEach(resolve);
    input.click();
  });
}

export function onDrop(open: (file: File) => void): void {
  const hasFiles = (event: DragEvent): boolean => !!event.dataTransfer?.types.includes('Files');
  window.addEventListener('dragover', (event) => hasFiles(event) && event.preventDefault());
  window.addEventListener('drop', (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    for (const file of event.dataTransfer?.files ?? []) open(file);
  });
}

export class Exports {
  readonly #open = new Map<Ticket, { name: string; parts: Blob[] }>();

  begin(ticket: Ticket, name: string): Input {
    this.#open.set(ticket, { name, parts: [] });
    return { kind: 'export-more', ticket };
  }

  /** A file is offered only once it is whole. The browser does not say what becomes of it. */
  add({ ticket, bytes, last }: Extract<Output, { kind: 'export-part' }>): Input {
    const file = this.#open.get(ticket);
    if ('Ok' in bytes) file?.parts.push(new Blob([new Uint8Array(bytes.Ok)]));
    if ('Ok' in bytes && !last) return { kind: 'export-more', ticket };
    this.#open.delete(ticket);
    if ('Err' in bytes) {
      const result = { Err: { code: 'file-failed', detail: bytes.Err } } as const;
      return { kind: 'exported', ticket, result };
    }
    // With any other type, a browser may add an extension of its own to the name.
    const href = URL.createObjectURL(new Blob(file?.parts, { type: 'application/octet-stream' }));
    Object.assign(document.createElement('a'), { href, download: file?.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
    return { kind: 'exported', ticket, result: { Ok: true } };
  }
}
