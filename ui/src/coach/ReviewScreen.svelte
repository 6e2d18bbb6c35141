<script lang="ts">
  import { app } from '../state/app.svelte';
  import Review from './Review.svelte';

  const review = $derived(app.snapshot.coach.review);
</script>

{#if review}<Review {review} />{/if}
