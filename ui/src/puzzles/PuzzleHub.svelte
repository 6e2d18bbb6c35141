<!-- One game's puzzles on the Learn screen. -->
<script lang="ts">
  import Timer from '@lucide/svelte/icons/timer';
  import type { Family } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { SCENES } from '../opponents/scenes';
  import { app } from '../state/app.svelte';
  import DailyWay from './DailyWay.svelte';
  import { openRated } from './open';
  import PuzzleSetCard from './PuzzleSetCard.svelte';
  import Way from './Way.svelte';
  import { themeName } from './words';

  let { game }: { game: Family } = $props();
  const { overview, standings } = $derived(app.snapshot.coach);
  const progress = $derived(overview?.games.find((it) => it.game === game));
  const standing = $derived(standings.find((it) => it.game === game));
</script>

{#if standing && progress}
  <section class="card" data-puzzle-hub={game}>
    <header style:background={SCENES[game]}>
      <div class="name">
        <h2>{t('puzzles-title')}</h2>
        <p class="small">{t(`game-${game}`)} · {t('puzzles-solved', { count: standing.solved })}</p>
      </div>
      <p class="rating">
        <strong data-rating={standing.rating}>{standing.rating}</strong>
        <span class="small">{t('puzzles-rating')}</span>
      </p>
      <button
        class="button"
        data-action="rated-{game}"
        onclick={() => openRated(game, { kind: 'near' })}
      >
        {t('puzzles-near')}
      </button>
    </header>
    <div class="body stack">
      <div class="ways">
        <DailyWay {standing} title={t('puzzles-daily')} />
        <Way
          action="run-{game}"
          icon={Timer}
          title={t('puzzles-run')}
          detail={t('run-about', { best: standing.bestRun })}
          onclick={() => openRated(game, { kind: 'run' })}
        />
      </div>
      <h3>{t('puzzles-themes')}</h3>
      <ul>
        {#each standing.themes as { theme, solved } (theme)}
          <li>
            <button
              data-puzzle-theme="{game}-{theme}"
              onclick={() => openRated(game, { kind: 'theme', theme })}
            >
              {themeName(theme)}
              {#if solved}
                <span class="badge tone-good" aria-hidden="true">{solved}</span>
                <span class="for-readers">{t('puzzles-solved', { count: solved })}</span>
              {/if}
            </button>
          </li>
        {/each}
      </ul>
      <PuzzleSetCard {progress} />
    </div>
  </section>
{/if}

<style>
  section {
    padding: 0;
    overflow: hidden;
    border: 0;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-4);
    color: #ffffff;
  }

  .name {
    flex: 1 1 8rem;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .rating {
    display: grid;
    justify-items: end;
    line-height: 1.1;
  }

  .rating strong {
    font-size: var(--text-xxl);
    font-weight: 900;
  }

  header .button {
    flex-basis: 100%;
    background: #ffffff;
    color: #1b2033;
    outline-color: #ffffff;
  }

  .body {
    gap: var(--space-3);
    padding: var(--space-4);
  }

  .ways {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(13rem, 100%), 1fr));
    gap: var(--space-2);
  }

  h3 {
    font-size: var(--text-m);
    font-weight: 800;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(8.5rem, 100%), 1fr));
    gap: var(--space-2);
  }

  li button {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-1);
    width: 100%;
    height: 100%;
    min-height: var(--target);
    padding: var(--space-1) var(--space-3);
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--page);
    font-size: var(--text-s);
    font-weight: 800;
    line-height: 1.15;
    overflow-wrap: anywhere;
    text-align: left;
  }

  .badge {
    flex: none;
  }

  @media (hover: hover) {
    li button:hover {
      border-color: var(--accent);
    }
  }
</style>
