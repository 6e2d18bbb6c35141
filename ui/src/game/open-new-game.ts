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
