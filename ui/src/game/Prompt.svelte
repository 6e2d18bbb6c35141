<!-- Whose turn it is or how the game ended, a line more if there is one, and what can be done. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Status } from '../generated/types';

  interface Props {
    status: Status;
    headline: string;
    detail?: string | null;
    /** Buttons. */
    children?: Snippet;
  }

  let { status, headline, detail = null, children }: Props = $props();
</script>

<div class={['prompt', { over: status !== 'playing' }]}>
  <div class="words">
    <h1 data-status={status}>{headline}</h1>
    {#if detail}<p class="muted small" data-detail>{detail}</p>{/if}
  </div>
  <div class="row">{@render children?.()}</div>
</div>

<style>
  .prompt {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-2);
    min-height: 48px;
    padding: 0 var(--space-1);
  }

  .words {
    flex: 1 1 6rem;
    min-width: 0;
  }

  h1 {
    display: -webkit-box;
    overflow: hidden;
    font-size: var(--text-l);
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  p {
    line-height: 1.2;
  }

  .over h1 {
    color: var(--accent);
  }

  .row {
    gap: var(--space-1);
    font-size: var(--text-s);
  }

  .row:not(:has(*)) {
    display: none;
  }

  .row :global(.button) {
    flex: 1 1 auto;
    padding-inline: var(--space-3);
  }

  @container screen (aspect-ratio > 1.1) and (height >= 34rem) {
    .prompt {
      gap: var(--space-3);
      min-height: 56px;
    }

    .words,
    .row {
      flex-basis: 100%;
    }

    .row {
      gap: var(--space-2);
      font-size: inherit;
    }

    h1 {
      font-size: var(--text-xl);
    }
  }
</style>
