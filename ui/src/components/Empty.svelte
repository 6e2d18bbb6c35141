<!-- Stands in for a list with nothing in it, and says what to do next. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import BoardArt from '../board/BoardArt.svelte';
  import { diagram } from '../board/diagram';

  let { title, text, children }: { title: string; text: string; children?: Snippet } = $props();
  const view = diagram('four', '.... ..o. .xxo');
</script>

<div class="empty">
  <div class="art"><BoardArt {view} plain /></div>
  <h2>{title}</h2>
  <p class="muted">{text}</p>
  {#if children}<div class="row">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: var(--space-3);
    max-width: 26rem;
    margin: var(--space-6) auto;
    text-align: center;
  }

  .art {
    width: 132px;
    height: 102px;
    transform: rotate(-5deg);
  }

  .row {
    justify-content: center;
  }
</style>
