import type { RoomView, TournamentView } from '../../generated/types';

/** Where in a tournament the player is. Each new game brings them to its board. */
export const tournamentPlace = $state<{
  /** The game whose board they have left for the table. */
  leftGame: string | null;
}>({ leftGame: null });

/** Whether `room` is a board of a tournament that has been finished. */
export function isOver(room: RoomView, tournament: TournamentView | null): boolean {
  return room.extras.origin === 'tournament' && Boolean(tournament?.state.finished);
}

/** Whether the player sees the room's game, and not the tournament's table. */
export function showsBoard(room: RoomView | null, tournament: TournamentView | null): boolean {
  const game = room?.state.game;
  if (!game || isOver(room, tournament)) return false;
  return !tournament || tournamentPlace.leftGame !== game.record.id;
}
