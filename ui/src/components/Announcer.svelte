<!-- What screen readers hear. A modal dialog silences the page behind it, so it has its own. -->
<script lang="ts">
  import { feedback } from '../state/feedback.svelte';

  const before = feedback.announcements.at(-1)?.id ?? 0;
  const lines = $derived(feedback.announcements.filter(({ id }) => id > before));
</script>

<div class="for-readers" role="log" aria-live="polite" data-announcer>
  {#each lines as { id, text } (id)}<p>{text}</p>{/each}
</div>
