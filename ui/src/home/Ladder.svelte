<!--
  The eight opponents on a flight of steps. The card round it sets `--face`, `--rise` and the colours.
-->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { t } from '../i18n/messages.svelte';
  import Face from '../opponents/Face.svelte';
  import type { Rung } from '../opponents/ladder';
  import { levelText } from '../opponents/levels';
  import { opponentLine, opponentName } from '../opponents/opponents';
  import Stars from '../opponents/Stars.svelte';

  interface Props {
    rungs: Rung[];
    /** The player's place, or null while it is not known. */
    next: number | null;
    onplay: (level: number) => void;
  }

  let { rungs, next, onplay }: Props = $props();

  function label({ level, beaten, stars }: Rung): string {
    const parts = [t('ladder-play', { opponent: levelText(level) })];
    if (beaten) parts.push(t('ladder-beaten'));
    if (stars) parts.push(t('stars', { count: stars }));
    return parts.join(', ');
  }
</script>

<ol aria-label={t('ladder')}>
  {#each rungs as rung (rung.level)}
    {const { level, beaten, stars } = $derived(rung)}
    <li style:--step={level - 1}>
      <button
        data-rung={level}
        data-beaten={beaten || undefined}
        aria-current={level === next ? 'step' : undefined}
        title={opponentLine(level)}
        onclick={() => onplay(level)}
      >
        <span class="for-readers">{label(rung)}</span>
        <span class="face" aria-hidden="true">
          <Face {level} />
          {#if stars}
            <span class="prize"><Stars count={stars} /></span>
          {:else if beaten}
            <span class="prize tick"><Check size="1.15em" strokeWidth={4} /></span>
          {/if}
        </span>
        <span class="step" aria-hidden="true">
          <strong>{level}</strong>
          <span class="name clip">{opponentName(level)}</span>
        </span>
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(8, minmax(0, 1fr));
    align-items: end;
    pointer-events: none;
  }

  button {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    width: 100%;
    border-radius: var(--radius) var(--radius) 0 0;
    outline-color: #ffffff;
    outline-offset: -3px;
    pointer-events: auto;
  }

  .face {
    position: relative;
    width: var(--face);
    height: var(--face);
    margin-bottom: calc(var(--face) / 12);
    border-radius: 50%;
    transform-origin: bottom;
    transition: transform 120ms;
  }

  [aria-current] .face {
    box-shadow: 0 0 0 calc(var(--face) / 16) #ffffff;
    transform: scale(1.06);
  }

  .prize {
    position: absolute;
    top: -0.75em;
    left: 50%;
    display: flex;
    padding: 0.1em 0.35em 0.1em 0.2em;
    border-radius: 1em;
    background: #ffffff;
    color: #1b2033;
    font-size: max(12px, var(--face) / 5.5);
    line-height: 1;
    transform: translateX(-50%);
  }

  .tick {
    padding: 0.15em;
    color: #116b41;
  }

  .step {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    width: calc(100% - 2px - var(--face) / 24);
    min-height: calc(var(--face) * 0.7 + var(--step) * var(--rise));
    padding-top: calc(var(--face) / 10);
    border: 1px solid transparent;
    border-bottom: 0;
    border-radius: calc(var(--face) / 5) calc(var(--face) / 5) 0 0;
    background: var(--stair);
    color: #ffffff;
    line-height: 1.1;
  }

  [data-beaten] .step {
    background: #ffd95e;
    color: #1b2033;
  }

  [aria-current] .step {
    background: #ffffff;
    color: #1b2033;
  }

  strong {
    font-size: max(var(--text-m), var(--face) / 3);
    font-weight: 900;
  }

  .name {
    display: none;
    padding-bottom: var(--space-1);
    font-size: max(var(--text-xs), var(--face) / 5.5);
    font-weight: 800;
    line-height: 1.3;
  }

  @media (hover: hover) {
    button:hover .face {
      transform: translateY(-4px) scale(1.1);
    }
  }

  @container card (width >= 27rem) {
    .name {
      display: block;
    }

    .step {
      min-height: calc(max(3rem, var(--face) * 0.8) + var(--step) * var(--rise));
    }
  }

  /* Eight fingers do not fit side by side. */
  @container card (width < 350px) {
    ol {
      grid-template-columns: repeat(4, minmax(0, 1fr));
      gap: var(--space-3) var(--space-2);
      padding: var(--space-2);
    }

    .step {
      min-height: 0;
      padding: 2px;
      border-radius: var(--radius);
    }
  }
</style>
