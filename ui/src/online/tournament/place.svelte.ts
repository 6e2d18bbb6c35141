/** Where in a tournament the player is. Each new game brings them to its board. */
export const tournamentPlace = $state<{
  /** The game whose board they have left for the table. */
  leftGame: string | null;
}>({ leftGame: null });
