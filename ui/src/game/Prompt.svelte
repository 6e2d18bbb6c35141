<!-- Whose turn it is or how the game ended, a line more if there is one, and what can be done. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import TapAgain from '../board/TapAgain.svelte';
  import type { Opening, Status } from '../generated/types';
  import Moment from './Moment.svelte';
  import type { Result } from './prompts';

  interface Props {
    status: Status;
    headline: string;
    detail?: string | null;
    /** Null while a game goes on, which keeps room for its result. */
    result?: Result | null;
    star?: boolean;
    /** The opening under way, which keeps room for its instructions and buttons. */
    opening?: Opening;
    /** The opponent's face, shown with a result. */
    face?: Snippet;
    /** Buttons. */
    children?: Snippet;
  }

  let {
    status,
    headline,
    detail = null,
    result,
    star = false,
    opening = 'free',
    face,
    children,
  }: Props = $props();
</script>

<div
  class={[
    'prompt',
    { over: status !== 'playing', roomy: result !== undefined, result, guided: opening !== 'free' },
  ]}
>
  <Moment result={result ?? null} {star} {face}>
    <TapAgain>
      <h1 data-status={status}>{headline}</h1>
      {#if detail}<p class="muted small" data-detail>{detail}</p>{/if}
    </TapAgain>
  </Moment>
  <div class="row">{@render children?.()}</div>
</div>

<style>
  .prompt {
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    align-items: center;
    gap: var(--space-1) var(--space-2);
    min-height: 52px;
    padding: 0 var(--space-1);
  }

  .result {
    --least: 20rem;
    padding: 0;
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

  .over:not(.result) h1 {
    color: var(--accent);
  }

  .result h1 {
    font-weight: 900;
  }

  .row {
    gap: var(--space-1);
    font-size: var(--text-s);
  }

  .result .row {
    flex: 1 1 auto;
  }

  .row:not(:has(*)) {
    display: none;
  }

  .row :global(.button) {
    flex: 1 1 auto;
    padding-inline: var(--space-3);
  }

  /* Upright, the board would move if a result took more room than the turns before it. */
  @container screen (aspect-ratio <= 1.1) and (height >= 42rem) {
    .roomy {
      min-height: 100px;
    }
  }

  /* So would it between an opening's steps. */
  @container screen (aspect-ratio <= 1.1) {
    .guided:not(.result) {
      --least: 100%;
      align-content: space-between;
      min-height: 7.25rem;
    }

    .guided .row {
      flex: 1;
    }
  }

  @container screen (aspect-ratio <= 1.1) and (width >= 44rem) {
    .roomy:not(.guided) {
      min-height: 76px;
    }
  }

  @container screen (width >= 36rem) and (height >= 34rem) {
    .row {
      gap: var(--space-2);
      font-size: inherit;
    }

    h1 {
      font-size: var(--text-xl);
    }
  }

  @container screen (aspect-ratio > 1.1) and (height >= 34rem) {
    .prompt {
      --least: 100%;
      gap: var(--space-3);
      min-height: 56px;
    }

    .row,
    .result .row {
      flex-basis: 100%;
    }

    .result .row :global(.primary:first-child) {
      flex-basis: 100%;
    }
  }
</style>
