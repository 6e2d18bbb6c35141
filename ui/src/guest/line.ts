import { ONLINE, type OnlineReply, type OnlineRequest, type RoomExtras } from '../generated/types';

const HEARTBEAT_MS = 4000;
const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 5000;

type RoomReply = Extract<OnlineReply, { type: 'room' }>;
type Welcome = Extract<OnlineReply, { type: 'welcome' }>;

/** The page comes from the server itself, so a room has every key of this version. */
export type Heard =
  | Exclude<OnlineReply, RoomReply | Welcome>
  | (Welcome & { hosted?: boolean })
  | (RoomReply & { extras: RoomExtras; features: string[] });

interface Listener {
  opened(): void;
  heard(reply: Heard): void;
  /** It will be opened again, unless it is closed. */
  lost(): void;
}

/** A WebSocket to the server that served the page. It notices silence, and mends itself. */
export class Line {
  readonly #listener: Listener;
  #socket: WebSocket | null = null;
  #timers: ReturnType<typeof setTimeout>[] = [];
  #wait = FIRST_WAIT_MS;

  constructor(listener: Listener) {
    this.#listener = listener;
  }

  open(): void {
    this.close();
    const socket = new WebSocket(new URL('ws', location.href).href.replace(/^http/, 'ws'));
    this.#socket = socket;
    socket.onopen = () => this.#listener.opened();
    socket.onclose = () => this.#lose();
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      const reply = JSON.parse(data) as Heard;
      if (['room', 'rooms', 'tournament'].includes(reply.type)) this.#wait = FIRST_WAIT_MS;
      this.#watch();
      this.#listener.heard(reply);
    };
    this.#watch();
  }

  send(request: OnlineRequest & { features?: readonly string[] }): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(request));
  }

  close(): void {
    this.#timers.forEach(clearTimeout);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
  }

  #watch(): void {
    this.#timers.forEach(clearTimeout);
    this.#timers = [
      setTimeout(() => this.send({ type: 'ping' }), HEARTBEAT_MS),
      setTimeout(() => this.#lose(), ONLINE.silenceMs),
    ];
  }

  #lose(): void {
    this.close();
    // Spread out, so that a restarted server is not met by everyone at once.
    this.#timers = [setTimeout(() => this.open(), this.#wait * (0.5 + Math.random() / 2))];
    this.#wait = Math.min(2 * this.#wait, LONGEST_WAIT_MS);
    this.#listener.lost();
  }
}
