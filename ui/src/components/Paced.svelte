<!-- Content that takes its turn to appear, one in each frame, so that many of them stall nothing. -->
<script lang="ts" module>
  let queue = Promise.resolve();
</script>

<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';

  /** With `atOnce`, it does not wait. */
  let { atOnce, children }: { atOnce: boolean; children: Snippet } = $props();
  let isShown = $state(untrack(() => atOnce));

  onMount(() => {
    let isWanted = !isShown;
    queue = queue.then(async () => {
      if (!isWanted) return;
      // A task queued from a frame's callback runs once that frame has been painted.
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      isShown = true;
    });
    return () => (isWanted = false);
  });
</script>

{#if isShown}{@render children()}{/if}
