<!-- One game's small set of unrated puzzles, by grade. -->
<script lang="ts">
  import { openPuzzle } from '../coach/focus.svelte';
  import type { GameProgress, PuzzleGrade } from '../generated/types';
  import { t } from '../i18n/messages.svelte';

  let { progress }: { progress: GameProgress } = $props();
  const { game, puzzles } = $derived(progress);

  const GRADES: readonly PuzzleGrade[] = ['easy', 'medium', 'hard'];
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

<header>
  <div>
    <h3>{t('practice-classics')}</h3>
    <p class="muted small">{t('practice-set', { count: puzzles.length })}</p>
  </div>
  <button class="button" data-action="practise-{game}" onclick={() => openPuzzle(game)}>
    {t('puzzle-next')}
  </button>
</header>
<ul>
  {#each grades as { grade, total, solved, next } (grade)}
    <li>
      <button data-puzzles="{game}-{grade}" onclick={() => openPuzzle(game, next)}>
        <strong>{t(`grade-${grade}`)}</strong>
        <span class="muted">{t('practice-solved', { solved, total })}</span>
        <span class="meter"><span style:width="{(100 * solved) / total}%"></span></span>
      </button>
    </li>
  {/each}
</ul>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }

  header div {
    flex: 1 1 8rem;
    min-width: 0;
  }

  h3 {
    font-size: var(--text-m);
    font-weight: 800;
  }

  .button {
    font-size: var(--text-s);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(5.5rem, 100%), 1fr));
    gap: var(--space-2);
  }

  li button {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    gap: var(--space-1);
    width: 100%;
    height: 100%;
    padding: var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    font-size: var(--text-xs);
    line-height: 1.15;
    overflow-wrap: anywhere;
    text-align: left;
  }

  li button:hover {
    border-color: var(--accent);
  }

  strong {
    font-size: var(--text-s);
    font-weight: 800;
  }
</style>
