import { createSubscriber } from 'svelte/reactivity';
import { ONLINE, type RoomGame, type RoomView } from '../../generated/types';

const TICK_MS = 200;

const subscribe = createSubscriber((update) => {
  const timer = setInterval(update, TICK_MS);
  return () => clearInterval(timer);
});

/** What is left now of `milliseconds` that began to run at `since`. It ticks only while read. */
export function remaining(milliseconds: number, since: number): number {
  const left = milliseconds - Math.max(0, Date.now() - since);
  if (left > 0) subscribe();
  return Math.max(0, left);
}

/** A seat's clock. It stands still while the line is down, since the server may be down too. */
export function timeLeft(room: RoomView, game: RoomGame, seat: 0 | 1): number | undefined {
  const sent = game.clocks?.[seat];
  if (sent === undefined || game.running !== (seat ? 'two' : 'one')) return sent;
  if (room.lost === null) return remaining(sent, room.received);
  return Math.max(0, sent - Math.max(0, room.lost - room.received));
}

/** Whether the line has been down for so long that the game may never go on. */
export function isStranded({ lost }: RoomView): boolean {
  return lost !== null && remaining(ONLINE.strandedMs, lost) === 0;
}
