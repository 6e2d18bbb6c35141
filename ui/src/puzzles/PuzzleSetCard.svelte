<!-- One game's built-in puzzles, by grade. -->
<script lang="ts">
  import BoardArt from '../board/BoardArt.svelte';
  import { diagram } from '../board/diagram';
  import { openPuzzle } from '../coach/focus.svelte';
  import type { GameProgress, PuzzleGrade } from '../generated/types';
  import { t } from '../i18n/messages.svelte';

  let { progress }: { progress: GameProgress } = $props();
  const { game, puzzles } = $derived(progress);

  const GRADES: readonly PuzzleGrade[] = ['easy', 'medium', 'hard'];
  const PICTURES = {
    four: diagram('four', '.... ..x. .xo. xoox'),
    five: diagram('freestyle', '...o. .x... .oxo. ...x. .....'),
  };
  const grades = $derived(
    GRADES.map((grade) => {
      const own = puzzles.flatMap(([its, solved], index) =>
        its === grade ? [{ solved, index }] : [],
      );
      const next = own.find(({ solved }) => !solved) ?? own[0];
      const solved = own.filter(({ solved }) => solved).length;
      return { grade, total: own.length, solved, next: next?.index ?? 0 };
    }).filter(({ total }) => total),
  );
</script>

<section class="card stack">
  <header>
    <div class="scene {game}"><div class="art"><BoardArt view={PICTURES[game]} plain /></div></div>
    <div>
      <h2>{t(`game-${game}`)}</h2>
      <p class="muted small">{t('practice-set', { count: puzzles.length })}</p>
    </div>
  </header>
  <ul>
    {#each grades as { grade, total, solved, next } (grade)}
      <li>
        <button data-puzzles="{game}-{grade}" onclick={() => openPuzzle(game, next)}>
          <strong>{t(`grade-${grade}`)}</strong>
          <span class="muted small">{t('practice-solved', { solved, total })}</span>
          <span class="meter"><span style:width="{(100 * solved) / total}%"></span></span>
        </button>
      </li>
    {/each}
  </ul>
  <button class="button primary" data-action="practise-{game}" onclick={() => openPuzzle(game)}>
    {t('puzzle-next')}
  </button>
</section>

<style>
  header {
    display: grid;
    grid-template-columns: 72px minmax(0, 1fr);
    align-items: center;
    gap: var(--space-3);
  }

  ul {
    display: grid;
    gap: var(--space-2);
  }

  li button {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--space-1) var(--space-2);
    width: 100%;
    padding: var(--space-2) var(--space-3) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  li button:hover {
    border-color: var(--accent);
  }

  strong {
    font-weight: 800;
  }

  /* A tall screen has room for the picture as a poster. */
  @container screen (width >= 40rem) and (height >= 46rem) {
    header {
      grid-template-columns: minmax(0, 1fr);
    }

    .scene {
      --side: clamp(120px, 100cqh - 41rem, 340px);
      display: grid;
      place-items: center;
      height: calc(var(--side) + var(--space-6));
      margin: calc(-1 * var(--space-4)) calc(-1 * var(--space-4)) 0;
      overflow: hidden;
      border-radius: var(--radius-l) var(--radius-l) 0 0;
      background: var(--accent-soft);
    }

    .five {
      background: var(--warn-soft);
    }

    .art {
      width: min(0.92 * var(--side), 64%);
      transform: rotate(-4deg);
    }

    .five .art {
      transform: rotate(4deg);
    }
  }
</style>
