<!-- How many games went this way, and a bar of how they ended. -->
<script lang="ts">
  import { lookOf } from '../board/look';
  import type { GameResults, RuleSet } from '../generated/types';
  import { language, t } from '../i18n/messages.svelte';
  import { colorName, percentText } from '../i18n/words';

  /** A part of the bar below this share has no room for its figure. */
  const LEAST_LABELLED = 0.2;

  let { results, rules }: { results: GameResults; rules: RuleSet } = $props();
  const ended = $derived(results.first + results.draws + results.second);
  const said = $derived(
    t('explorer-total', {
      ...results,
      one: colorName('first', rules),
      two: colorName('second', rules),
    }),
  );
</script>

{#if results.games}
  <span class="results {lookOf(rules).piece}" role="img" aria-label={said} title={said}>
    <span class="count">{results.games.toLocaleString(language())}</span>
    <span class={['bar', { open: ended === 0 }]}>
      {#each ['first', 'draws', 'second'] as const as part (part)}
        {const share = $derived(results[part] / ended)}
        {#if share}
          <span class={part} style:flex-grow={share}>
            {share < LEAST_LABELLED ? '' : percentText(share)}
          </span>
        {/if}
      {/each}
    </span>
  </span>
{/if}

<style>
  .results {
    --first: #23262f;
    --second: #fbfaf6;
    display: flex;
    flex: 1 1 8rem;
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
  }

  .disc {
    --first: #b01b25;
    --second: #ffc91f;
  }

  .count {
    min-width: 3rem;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }

  .disc .count {
    min-width: 1.5rem;
  }

  .bar {
    display: flex;
    flex: 1;
    height: 20px;
    overflow: hidden;
    border: 1px solid var(--outline);
    border-radius: 7px;
    color: #1b2033;
    font-size: 11px;
    font-weight: 800;
    line-height: 18px;
    text-align: center;
    white-space: nowrap;
    forced-color-adjust: none;
  }

  .open {
    border-style: dashed;
  }

  .bar span {
    flex-basis: 0;
    overflow: hidden;
  }

  .first {
    background: var(--first);
    color: #ffffff;
  }

  .draws {
    background: #b9bdc9;
  }

  .second {
    background: var(--second);
  }
</style>
