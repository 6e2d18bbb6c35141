<script lang="ts">
  import { app } from '../state/app.svelte';
  import Puzzle from './Puzzle.svelte';

  const puzzle = $derived(app.snapshot.coach.puzzle);
</script>

{#if puzzle}<Puzzle {puzzle} />{/if}
