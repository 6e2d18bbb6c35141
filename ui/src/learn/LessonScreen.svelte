<script lang="ts">
  import { app } from '../state/app.svelte';
  import Lesson from './Lesson.svelte';

  const lesson = $derived(app.snapshot.coach.lesson);
</script>

{#if lesson}<Lesson {lesson} />{/if}
