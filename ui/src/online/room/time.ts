import { remaining } from '../../game/time';
import { ONLINE, type RoomGame, type RoomView } from '../../generated/types';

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
