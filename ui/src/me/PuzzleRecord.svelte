<!-- One game's puzzle rating over time, and the themes that go best and worst. -->
<script lang="ts">
  import TrendingDown from '@lucide/svelte/icons/trending-down';
  import TrendingUp from '@lucide/svelte/icons/trending-up';
  import type { PuzzleStanding } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { openRated } from '../puzzles/open';
  import Way from '../puzzles/Way.svelte';
  import { themeName } from '../puzzles/words';
  import RatingChart from './RatingChart.svelte';

  let { standing }: { standing: PuzzleStanding } = $props();
  const { game, rating, history, themes } = $derived(standing);
  const EXTREMES = [
    ['strongest', TrendingUp],
    ['weakest', TrendingDown],
  ] as const;
</script>

<section class="card stack" data-puzzle-record={game}>
  <header>
    <div>
      <h2>{t('me-rating')}</h2>
      <p class="muted small">{t(`game-${game}`)}</p>
    </div>
    <strong data-rating={rating}>{rating}</strong>
  </header>
  {#if history.length}<RatingChart {history} />{/if}
  {#if standing.strongest}
    <div class="themes">
      {#each EXTREMES as [kind, icon] (kind)}
        {#each themes.filter((it) => it.theme === standing[kind]) as { theme, clean, tried } (theme)}
          <Way
            action="{kind}-{game}"
            {icon}
            title={t(`me-${kind}`, { idea: themeName(theme) })}
            detail={t('me-first-tries', { clean, tried })}
            isDone={kind === 'strongest'}
            onclick={() => openRated(game, { kind: 'theme', theme })}
          />
        {/each}
      {/each}
    </div>
  {:else}
    <p class="muted small">{t(history.length ? 'me-few-puzzles' : 'me-no-puzzles')}</p>
  {/if}
</section>

<style>
  section {
    align-content: start;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    overflow-wrap: anywhere;
  }

  strong {
    color: var(--accent);
    font-size: var(--text-xxl);
    font-weight: 900;
    line-height: 1.1;
  }

  .themes {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
</style>
