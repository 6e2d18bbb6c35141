<!-- The moves of a game at this device. Picking one looks back at its position. -->
<script lang="ts">
  import type { PlayView } from '../generated/types';
  import { app } from '../state/app.svelte';
  import MoveList from './MoveList.svelte';
  import { labelsOf } from './seats';

  /** `isSilent` leaves out the words that ask for a first move. */
  let { game, isSilent }: { game: PlayView; isSilent: boolean } = $props();

  const rules = $derived(game.board.variant.rules);
</script>

<MoveList
  moves={game.moves}
  {rules}
  opening={game.opening}
  named={game.openingName}
  names={labelsOf(game, rules)}
  empty={isSilent ? '' : undefined}
  current={(game.look?.at ?? game.moves.length) - 1}
  onpick={(index) => app.run('look', { to: index + 1 })}
  steps
/>
