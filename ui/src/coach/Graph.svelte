<!-- Who stood better after each move. It is also the slider that moves through the game. -->
<script lang="ts">
  import { lookOf } from '../board/look';
  import { INK } from '../board/marks';
  import type { ReviewView } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { colorName } from '../i18n/words';
  import { moveTitle } from './sentences';
  import { turningPointOf } from './turning-point';
  import { VERDICTS } from './verdicts';

  let { review, ongo }: { review: ReviewView; ongo: (to: number) => void } = $props();

  const count = $derived(review.points.length);
  const x = (played: number): number => (100 * played) / count;
  const y = (chance: number): number => 86 - 72 * chance;

  /** Moves are reviewed from the last backwards, so what is known is one stretch. */
  const known = $derived(
    review.points.flatMap((point, index) => (point ? [{ ...point, index }] : [])),
  );
  const from = $derived(x(known[0]?.index ?? count));
  const curve = $derived(
    `M${from} ${y(known[0]?.chance ?? 0.5)}` +
      known.map(({ index, chance }) => `L${x(index + 1)} ${y(chance)}`).join(''),
  );
  const rules = $derived(review.board.variant.rules);
  const [lower, upper] = $derived(lookOf(rules).paints);
</script>

<div class="graph">
  <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <path d="{curve}V0H{from}Z" fill={upper} />
    <path d="{curve}V100H{from}Z" fill={lower} />
    <path
      d="M0 50H100"
      stroke="#8b8f9c"
      stroke-dasharray="3 3"
      vector-effect="non-scaling-stroke"
    />
  </svg>
  {#each ['first', 'second'] as const as color (color)}
    <span class={['side', color]} aria-hidden="true">
      {t('review-ahead', { name: colorName(color, rules) })}
    </span>
  {/each}
  <span class="side caption" aria-hidden="true">{t('review-chances')}</span>
  <span class="cursor" style:left="{x(review.at)}%"></span>
  {#each known as { index, chance, verdict } (index)}
    {#if VERDICTS[verdict].sign}
      <span
        class={['dot', { turning: index === turningPointOf(review) }]}
        style:left="{x(index + 1)}%"
        style:top="{y(chance)}%"
        style:background={INK[VERDICTS[verdict].tone]}
      ></span>
    {/if}
  {/each}
  <input
    type="range"
    name="move"
    min="0"
    max={count}
    value={review.at}
    aria-label={t('review-graph')}
    aria-valuetext={moveTitle(review, review.at - 1)}
    oninput={(event) => ongo(event.currentTarget.valueAsNumber)}
  />
</div>

<style>
  .graph {
    position: relative;
    flex: 1;
    height: var(--target);
    margin: 0 var(--space-1);
    forced-color-adjust: none;
  }

  svg,
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: 8px;
  }

  svg {
    border: 1px solid var(--outline);
    background: var(--sunken);
  }

  /* Each name lies on its side's share of the height. */
  .side {
    position: absolute;
    left: 3px;
    z-index: 1;
    pointer-events: none;
    overflow: hidden;
    max-width: 90%;
    padding: 0 var(--space-1);
    border-radius: 4px;
    background: var(--surface);
    font-size: 10px;
    font-weight: 800;
    line-height: 1.3;
    white-space: nowrap;
  }

  .second,
  .caption {
    top: 3px;
  }

  .first {
    bottom: 3px;
  }

  .cursor,
  .dot {
    position: absolute;
    border: 1.5px solid #ffffff;
    border-radius: 8px;
    transform: translate(-50%, -50%);
  }

  .cursor {
    top: 50%;
    width: 6px;
    height: 108%;
    background: #2b4fd8;
  }

  .dot {
    width: 9px;
    height: 9px;
  }

  .turning {
    width: 13px;
    height: 13px;
    border-radius: 2px;
    transform: translate(-50%, -50%) rotate(45deg);
  }

  input {
    appearance: none;
    background: none;
    cursor: pointer;
  }

  input::-webkit-slider-thumb {
    width: 1px;
    height: var(--target);
    appearance: none;
    opacity: 0;
  }

  /* Among the tools there is no room for both names. */
  @container screen (height < 42rem) {
    .first,
    .second {
      display: none;
    }

    .dot:not(.turning) {
      width: 7px;
      height: 7px;
      border-width: 1px;
    }
  }

  @container screen (height >= 42rem) {
    .caption {
      display: none;
    }
  }

  @container screen (aspect-ratio > 1.1) and (height >= 42rem) {
    .graph {
      height: 72px;
    }
  }
</style>
