import type { Input, Ticket } from '../generated/browser';

/** Carries the core's connections to servers. The core itself notices silence and reconnects. */
export class Sockets {
  readonly #open = new Map<Ticket, WebSocket>();
  readonly #tell: (input: Input) => void;
  #isShut = false;

  constructor(tell: (input: Input) => void) {
    this.#tell = tell;
  }

  connect(ticket: Ticket, url: string): void {
    if (this.#isShut) return;
    const end = (misbehaved: boolean): void => {
      this.disconnect(ticket);
      this.#tell({ kind: 'disconnected', ticket, misbehaved });
    };
    let socket: WebSocket;
    try {
      socket = new WebSocket(url);
    } catch {
      // A page that came by HTTPS may not open a plain connection.
      return end(false);
    }
    this.#open.set(ticket, socket);
    socket.onopen = () => this.#tell({ kind: 'connected', ticket });
    socket.onclose = () => end(false);
    socket.onmessage = ({ data }: MessageEvent<unknown>) =>
      typeof data === 'string' ? this.#tell({ kind: 'received', ticket, text: data }) : end(true);
  }

  send(ticket: Ticket, text: string): void {
    const socket = this.#open.get(ticket);
    if (socket?.readyState === WebSocket.OPEN) socket.send(text);
  }

  disconnect(ticket: Ticket): void {
    const socket = this.#open.get(ticket);
    if (!socket) return;
    this.#open.delete(ticket);
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
  }

  /** Closes every connection for good, so that another tab can take the player's seat. */
  shut(): void {
    this.#isShut = true;
    for (const ticket of this.#open.keys()) this.disconnect(ticket);
  }
}
