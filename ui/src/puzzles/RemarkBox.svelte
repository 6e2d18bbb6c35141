<!-- What the last move came to, and the one thing to do next. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import TapAgain from '../board/TapAgain.svelte';
  import type { Status } from '../generated/types';
  import type { Remark } from './words';

  let { remark, status, children }: { remark: Remark; status: Status; children: Snippet } =
    $props();
</script>

<div class="remark tone-{remark.tone}">
  <div class="words">
    <TapAgain>
      <h2 data-status={status}>{remark.headline}</h2>
      {#if remark.detail}<p class="small" data-detail>{remark.detail}</p>{/if}
    </TapAgain>
  </div>
  {@render children()}
</div>

<style>
  /* As tall as the longest remark, so that the board does not move when one appears. */
  .remark {
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    align-items: center;
    gap: var(--space-2);
    min-height: 6.5rem;
    padding: var(--space-2) var(--space-3);
    border: 1px solid transparent;
    border-radius: var(--space-4);
  }

  .words {
    flex: 100 1 9rem;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: var(--text-m);
    font-weight: 900;
    line-height: 1.2;
  }

  p,
  .tone-plain h2 {
    color: var(--text);
    line-height: 1.2;
  }

  .remark > :global(.button) {
    flex: 1 1 5.75rem;
    padding-inline: var(--space-2);
    font-size: var(--text-s);
  }

  @container screen (aspect-ratio > 1.1) and (height >= 34rem) {
    .remark {
      gap: var(--space-3);
      padding: var(--space-4);
    }

    h2 {
      margin-bottom: var(--space-1);
      font-size: var(--text-l);
    }

    .words {
      flex-basis: 100%;
    }

    .remark > :global(.button),
    p {
      font-size: var(--text-m);
    }
  }
</style>
