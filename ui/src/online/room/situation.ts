// A room's game in the terms that the components of a game at this device use.
import { landing, place } from '../../board/geometry';
import type { Situation } from '../../game/prompts';
import { otherSeat } from '../../game/seats';
import type {
  Action,
  AppError,
  BoardView,
  Cell,
  Color,
  OnlineRequest,
  Player,
  RoomGame,
  RoomPlayer,
  RoomState,
  Seat,
} from '../../generated/types';

/** Says whether the request was taken; a refusal has been shown by then. */
export type Send = (request: OnlineRequest) => Promise<boolean> | boolean;

export interface RoomSituation extends Situation {
  moves: { action: Action; color: Color; seat: Seat }[];
}

export function occupant(room: RoomState, seat: Seat): RoomPlayer | undefined {
  return room.players[seat === 'one' ? 0 : 1];
}

/**
 * `actors` holds who was to act after each number of actions, as far as that was seen. Any other
 * action is put down to the holder of its colour, which is wrong only within Swap2.
 */
export function situationOf(
  { record, view }: RoomGame,
  own: Seat | null,
  actors: readonly (Seat | null)[],
): RoomSituation {
  const { board, toAct, swap2, firstSeat: first } = view;
  const player = (seat: Seat, name: string): Player => ({
    name,
    kind: seat === own ? 'person' : 'remote',
  });
  const colors = new Map(board.stones.map(({ cell, color }) => [cell, color]));
  const moves = record.actions.map((action, index) => {
    const color = colors.get(action) ?? 'first';
    const seat = actors[index] ?? (color === 'first' ? first : otherSeat(first));
    return { action, color, seat };
  });
  const players: [Player, Player] = [
    player('one', record.names[0]),
    player('two', record.names[1]),
  ];
  return { id: record.id, players, first, board, toAct, swap2, outcome: record.outcome, moves };
}

/** The legal cell that picking `cell` plays, or why there is none. */
export function aim(board: BoardView, cell: Cell): Cell | AppError {
  const target = landing(board, cell);
  if (target) return target;
  if (board.gravity) return { code: 'column-full', column: place(cell).column + 1 };
  const foul = board.forbidden.find((point) => point.cell === cell)?.foul;
  if (foul) return { code: 'forbidden', cell, foul };
  const isTaken = board.stones.some((stone) => stone.cell === cell);
  return isTaken ? { code: 'occupied', cell } : { code: 'choice-expected' };
}
