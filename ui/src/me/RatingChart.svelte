<!-- A puzzle rating over time. The puzzles are evenly spaced, whatever the pauses between them. -->
<script lang="ts">
  import { language, t } from '../i18n/messages.svelte';

  let { history }: { history: readonly (readonly [number, number])[] } = $props();

  /** The share of the height that stays free above and below the line, in per cent. */
  const MARGIN = 8;
  const ratings = $derived(history.map(([, rating]) => rating));
  const [low, high] = $derived([Math.min(...ratings), Math.max(...ratings)]);
  const points = $derived(
    ratings
      .map((rating, index) => {
        const height = high === low ? 0.5 : (rating - low) / (high - low);
        return `${(100 * index) / (ratings.length - 1)},${100 - MARGIN - height * (100 - 2 * MARGIN)}`;
      })
      .join(' '),
  );
  const dates = $derived(
    [history[0], history.at(-1)].map((point) =>
      new Date(point?.[0] ?? 0).toLocaleDateString(language(), { dateStyle: 'medium' }),
    ),
  );
  const label = $derived(t('me-rating-chart', { from: `${ratings[0]}`, to: `${ratings.at(-1)}` }));
</script>

<div class="chart muted" role="img" aria-label={label} data-rating-chart={history.length}>
  <div class="scale"><span>{high}</span><span>{low}</span></div>
  <svg viewBox="0 0 100 100" preserveAspectRatio="none">
    <polygon points="0,100 {points} 100,100" />
    <polyline {points} />
  </svg>
  <div class="dates"><span>{dates[0]}</span><span>{dates[1]}</span></div>
</div>

<style>
  .chart {
    display: grid;
    grid-template: 112px auto / auto minmax(0, 1fr);
    gap: var(--space-1) var(--space-2);
    font-size: var(--text-xs);
  }

  .scale,
  .dates {
    display: flex;
    justify-content: space-between;
  }

  .scale {
    flex-direction: column;
    align-items: flex-end;
  }

  .dates {
    grid-column: 2;
    gap: var(--space-2);
  }

  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  polygon {
    fill: var(--accent-soft);
  }

  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 3;
    vector-effect: non-scaling-stroke;
  }
</style>
