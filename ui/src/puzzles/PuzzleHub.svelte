<!-- One game's puzzles on the Learn screen. -->
<script lang="ts">
  import type { Family } from '../generated/types';
  import { app } from '../state/app.svelte';
  import PuzzleSetCard from './PuzzleSetCard.svelte';

  let { game }: { game: Family } = $props();
  const progress = $derived(app.snapshot.coach.overview?.games.find((it) => it.game === game));
</script>

{#if progress}<PuzzleSetCard {progress} />{/if}
