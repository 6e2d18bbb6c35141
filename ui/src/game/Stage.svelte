<!--
  The layout of every screen that is built round a board. Upright: tools, players, board, prompt,
  details and actions in a column. Wide: the board, with the rest in a panel beside it.
  Its parent must be the size container `screen`.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { geometryOf } from '../board/geometry';
  import type { BoardView } from '../generated/types';

  interface Props {
    /** Only its shape is used. */
    view: BoardView;
    tools: Snippet;
    players?: Snippet;
    board: Snippet;
    prompt: Snippet;
    details?: Snippet;
    actions?: Snippet;
  }

  let { view, tools, players, board, prompt, details, actions }: Props = $props();
  const { width, height } = $derived(geometryOf(view));
</script>

<div class="stage" style:--aspect={width / height}>
  <header class="tools">{@render tools()}</header>
  <div class="players">{@render players?.()}</div>
  <div class="board">{@render board()}</div>
  <div class="prompt">{@render prompt()}</div>
  <div class="details">{@render details?.()}</div>
  {#if actions}<div class="actions card">{@render actions()}</div>{/if}
</div>

<style>
  .stage {
    display: grid;
    grid-template:
      'tools' auto
      'players' auto
      'board' minmax(min(9.5rem, 60cqh), 1fr)
      'prompt' auto
      'details' max-content
      'actions' auto / minmax(0, 1fr);
    gap: var(--space-1);
    height: 100%;
    padding: var(--space-1) var(--space-2) var(--space-2);
  }

  .tools {
    display: flex;
    grid-area: tools;
    align-items: center;
  }

  .players {
    grid-area: players;
  }

  .board {
    grid-area: board;
    min-height: 0;
    padding: var(--space-1) 0;
  }

  .prompt {
    grid-area: prompt;
  }

  .details {
    display: flex;
    flex-direction: column;
    grid-area: details;
    gap: var(--space-2);
    min-height: 0;
  }

  .actions {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    grid-area: actions;
    padding: 2px;
    border-radius: var(--space-4);
  }

  /* On a small phone a result or a pause takes the room of the moves, so that the board stays put. */
  @container screen (aspect-ratio <= 1.1) and (width < 36rem) and (height < 42rem) {
    .prompt:has(:global([data-result], [data-pause])) + .details {
      display: none;
    }
  }

  @container screen (aspect-ratio <= 1.1) and (width >= 36rem) {
    .stage {
      gap: var(--space-3);
      padding: var(--space-3) var(--space-5) var(--space-5);
    }
  }

  @container screen (aspect-ratio > 1.1) {
    .stage {
      --edge: var(--space-2);
      --panel: clamp(284px, 30cqw, 23rem);
      --tall: min(100cqh - 2 * var(--edge), 1200px);
      grid-template:
        'board tools' auto
        'board players' auto
        'board prompt' auto
        'board details' minmax(0, 1fr)
        'board actions' auto / minmax(0, calc(var(--tall) * var(--aspect))) var(--panel);
      gap: var(--space-1) var(--edge);
      justify-content: center;
      height: auto;
      min-height: 100%;
      padding: calc((100cqh - var(--tall)) / 2) var(--edge);
    }

    .board {
      position: sticky;
      top: var(--edge);
      height: var(--tall);
      padding: 0;
    }

    /* The details take the room that is left and scroll within it. */
    .details {
      contain: size;
      overflow: hidden auto;
      margin: -2px;
      padding: 2px;
    }
  }

  @container screen (aspect-ratio > 1.1) and (height >= 34rem) {
    .stage {
      --edge: var(--space-5);
      --panel: clamp(19rem, 30cqw, 23rem);
      row-gap: var(--space-3);
    }

    .actions {
      padding: var(--space-1);
    }
  }
</style>
