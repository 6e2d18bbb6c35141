<!-- The moves so far: a strip where room is short, a sheet in the side panel. -->
<script lang="ts">
  import type { Action, Color } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { colorName, isCell, shortAction } from '../i18n/words';

  interface Props {
    moves: readonly { action: Action; color: Color }[];
    gravity: boolean;
  }

  let { moves, gravity }: Props = $props();
  let scroller = $state<HTMLElement>();

  const numbers = $derived.by(() => {
    let count = 0;
    return moves.map(({ action }) => (isCell(action) ? ++count : null));
  });

  $effect(() => {
    void moves;
    const frame = requestAnimationFrame(() => scroller?.scrollTo(1e6, 1e6));
    return () => cancelAnimationFrame(frame);
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<section bind:this={scroller} aria-label={t('moves')} tabindex="0" data-scrolls>
  {#if moves.length}
    <ol>
      {#each moves as { action, color }, index (index)}
        <li data-move={action} class={{ word: !numbers[index] }}>
          {#if numbers[index]}
            <span class="number">{numbers[index]}</span>
            <span
              class={[`dot ${color}`, { gravity }]}
              role="img"
              aria-label={colorName(color, gravity)}
            ></span>
          {/if}
          {shortAction(action, gravity)}
        </li>
      {/each}
    </ol>
  {:else}
    <p class="muted small">{t(gravity ? 'moves-none-four' : 'moves-none-five')}</p>
  {/if}
</section>

<style>
  section {
    flex: none;
    overflow: auto hidden;
    border-radius: var(--radius);
    outline-offset: -3px;
    scrollbar-width: none;
  }

  ol,
  p {
    display: flex;
    align-items: center;
    min-height: 2rem;
  }

  p {
    padding: 0 var(--space-1);
  }

  li {
    display: flex;
    flex: none;
    align-items: center;
    gap: 6px;
    padding: var(--space-1) var(--space-2);
    border-radius: 8px;
    font-size: var(--text-s);
    font-weight: 800;
  }

  li:last-child {
    background: var(--accent-soft);
  }

  .number {
    color: var(--muted);
    font-size: var(--text-xs);
    font-weight: 600;
    text-align: right;
  }

  .dot {
    width: 12px;
    height: 12px;
    border: 1px solid var(--outline);
    border-radius: 50%;
    background: #15171c;
    forced-color-adjust: none;
  }

  .dot.second {
    background: #ffffff;
  }

  .dot.gravity {
    border-color: #a8161f;
    background: #e5302f;
  }

  .dot.gravity.second {
    border-color: #b57c00;
    background: #ffc91f;
  }

  @container screen (aspect-ratio > 1.1) {
    section {
      flex: 1 1 0;
      min-height: var(--target);
      padding: var(--space-2);
      overflow: hidden auto;
      border-radius: var(--space-4);
      background: var(--surface);
      box-shadow: var(--shadow);
      scrollbar-width: thin;
    }

    ol {
      display: grid;
      grid-template-columns: 1fr 1fr;
      min-height: 0;
    }

    p {
      justify-content: center;
      height: 100%;
      text-align: center;
    }

    .word {
      grid-column: 1 / -1;
    }

    .number {
      min-width: 1.3rem;
    }
  }
</style>
