<!-- The player's record, worked out on this device. -->
<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import Flame from '@lucide/svelte/icons/flame';
  import Puzzle from '@lucide/svelte/icons/puzzle';
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { Overview, PuzzleStanding } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { starsOf } from '../opponents/ladder';
  import Star from '../opponents/Star.svelte';
  import GameRecord from './GameRecord.svelte';
  import PuzzleRecord from './PuzzleRecord.svelte';

  let { overview, standings }: { overview: Overview; standings: PuzzleStanding[] } = $props();

  const MOST_KINDS = 5;
  const solved = $derived(
    overview.games.flatMap(({ puzzles }) => puzzles).filter(([, solved]) => solved).length + standings.reduce((sum, { solved }) => sum + solved, 0),
  );
  const figures = $derived([
    ['finished', overview.finished, Flag],
    ['streak', overview.streak, Flame],
    ['best-streak', overview.bestStreak, Trophy],
    ['puzzles', solved, Puzzle],
  ] as const);
  const stars = $derived(starsOf(...overview.games));
  const commonest = $derived(overview.mistakes[0]?.[1] ?? 1);
</script>

<div class="top">
  <section class="card stars tone-warn">
    <span class="star"><Star /></span>
    <div>
      <h2 data-stars={stars}>{t('stars', { count: stars })}</h2>
      <p class="small">{t('stars-about')}</p>
    </div>
  </section>
  <dl>
    {#each figures as [name, figure, Icon] (name)}
      <div class="card">
        <dt class="muted small">{t(`me-${name}`)}</dt>
        <dd data-figure={name}><Icon size={26} />{figure}</dd>
      </div>
    {/each}
  </dl>
</div>

<div class="cards">
  {#each overview.games as progress (progress.game)}<GameRecord {progress} />{/each}
</div>

<div class="cards">
  {#each standings as standing (standing.game)}<PuzzleRecord {standing} />{/each}
</div>

<section class="card stack">
  <div>
    <h2>{t('me-mistakes')}</h2>
    <p class="muted small">{t('me-reviewed', { count: overview.reviewed })}</p>
  </div>
  {#each overview.mistakes.slice(0, MOST_KINDS) as [kind, count] (kind)}
    <p class="kind" data-mistakes={kind}>
      <span>{t(`kind-${kind}`)}</span>
      <strong>{count}</strong>
      <span class="meter"><span style:width="{(100 * count) / commonest}%"></span></span>
    </p>
  {/each}
</section>

<style>
  .top {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
    gap: var(--space-4);
  }

  .stars {
    display: flex;
    align-items: center;
    gap: var(--space-4);
  }

  .stars div {
    min-width: 0;
  }

  .star {
    display: flex;
    font-size: clamp(56px, 6cqw, 96px);
    transform: rotate(-10deg);
  }

  .stars h2 {
    font-size: var(--text-xxl);
    font-weight: 900;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(max(8.5rem, 40%), 100%), 1fr));
    gap: var(--space-3);
  }

  dl .card {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
    padding-block: var(--space-3);
  }

  dd {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    color: var(--accent);
    font-size: var(--text-xxl);
    font-weight: 900;
    line-height: 1.1;
  }

  .kind {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-1) var(--space-2);
  }

  .meter {
    grid-column: 1 / -1;
  }
</style>
