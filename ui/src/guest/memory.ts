// What the browser keeps for this server. Where storage is denied, a seat lasts until a reload.

export interface Memory {
  name: string;
  token: string | null;
  /** The room to go back to. */
  code: string | null;
}

const KEY = `inarow:1:${new URL('.', location.href).pathname}`;

export function recall(): Memory {
  const text = (value: unknown): string | null => (typeof value === 'string' ? value : null);
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? '{}') as Record<string, unknown>;
    return { name: text(stored.name) ?? '', token: text(stored.token), code: text(stored.code) };
  } catch {
    return { name: '', token: null, code: null };
  }
}

export function remember(memory: Memory): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(memory));
  } catch {
    // The page still holds it.
  }
}
