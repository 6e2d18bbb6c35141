// What the browser keeps for this server. Where storage is denied, a seat lasts until a reload.

export interface Memory {
  name: string;
  token: string | null;
  /** The room or the tournament to go back to. */
  code: string | null;
  isTournament: boolean;
  /** Whether leaving leads to the server's rooms. */
  lobby: boolean;
  /** A room that the guest has left, until the server has agreed. */
  left: string | null;
  /** A game that the guest has resigned, until the server shows it. */
  resigned: string | null;
  muted: boolean;
}

const KEY = `inarow:1:${new URL('.', location.href).pathname}`;

export function memoryOf(stored: Record<string, unknown>): Memory {
  const text = (value: unknown): string | null => (typeof value === 'string' ? value : null);
  return {
    name: text(stored.name) ?? '',
    token: text(stored.token),
    code: text(stored.code),
    isTournament: stored.isTournament === true,
    lobby: stored.lobby === true,
    left: text(stored.left),
    resigned: text(stored.resigned),
    muted: stored.muted === true,
  };
}

export function recall(): Memory {
  try {
    return memoryOf(JSON.parse(localStorage.getItem(KEY) ?? '{}') as Record<string, unknown>);
  } catch {
    return memoryOf({});
  }
}

export function remember(memory: Memory): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(memory));
  } catch {
    // The page still holds it.
  }
}
