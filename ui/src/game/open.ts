// The ways to put a game on the board.
import type { GameId } from '../generated/types';
import { app } from '../state/app.svelte';
import { navigation } from '../state/navigation.svelte';

/** Offers a new game like the one on the board. Nothing was tapped yet, so it asks for the game too. */
export function openNewGame(): void {
  const { game } = app.snapshot;
  const bothPeople = game?.players.every(({ kind }) => kind === 'person');
  navigation.sheet = {
    kind: 'new-game',
    ask: true,
    game: game?.family ?? 'four',
    opponent: bothPeople ? 'person' : 'computer',
  };
}

export async function openGame(id: GameId): Promise<void> {
  if (await app.run('load', { id })) navigation.go('game');
}
