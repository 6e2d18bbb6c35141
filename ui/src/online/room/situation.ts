// A room's game in the terms that the components of a game at this device use.
import { innerWidth } from 'svelte/reactivity/window';
import { landing } from '../../board/geometry';
import type { Situation } from '../../game/prompts';
import type {
  Action,
  Cell,
  GameView,
  MoveError,
  OnlineRequest,
  Player,
  RoomGame,
  RoomPlayer,
  RoomState,
  Seat,
} from '../../generated/types';

/** Says whether the request was taken; a refusal has been shown by then. */
export type Send = (request: OnlineRequest) => Promise<boolean> | boolean;

export function occupant(room: RoomState, seat: Seat): RoomPlayer | undefined {
  return room.players[seat === 'one' ? 0 : 1];
}

export function situationOf({ record, view }: RoomGame, own: Seat | null): Situation {
  const player = (seat: Seat, name: string): Player => ({
    name,
    kind: seat === own ? 'person' : 'remote',
  });
  const [one, two] = record.names;
  return { ...view, id: record.id, players: [player('one', one), player('two', two)] };
}

/** The most characters of a name within a sentence. On a phone more would take the board's room. */
const SHORT_NAME = { narrow: 12, wide: 24 };
const WIDE_PX = 768;

export function shortName(name: string): string {
  const characters = [...name];
  const most = SHORT_NAME[(innerWidth.current ?? 0) < WIDE_PX ? 'narrow' : 'wide'];
  return characters.length > most ? `${characters.slice(0, most - 2).join('')}…` : name;
}

export function briefly(situation: Situation): Situation {
  const brief = (player: Player): Player => ({ ...player, name: shortName(player.name) });
  return { ...situation, players: [brief(situation.players[0]), brief(situation.players[1])] };
}

/** The action that picking `cell` takes, or the view's reason why there is none. */
export function aim({ board, prompt, refusals }: GameView, cell: Cell): Action | MoveError {
  const refusal = refusals.everywhere ?? refusals.cells.find(([refused]) => refused === cell)?.[1];
  if (prompt?.task === 'offer') return refusal ?? `offer-${cell}`;
  return refusal ?? landing(board, cell) ?? cell;
}
