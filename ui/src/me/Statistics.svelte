<!-- The player's record, worked out on this device. -->
<script lang="ts">
  import type { Overview } from '../generated/types';
  import { t } from '../i18n/messages.svelte';

  let { overview }: { overview: Overview } = $props();

  const MOST_KINDS = 5;
  const FATES = ['won', 'drawn', 'lost'] as const;
  const solved = $derived(
    overview.games.flatMap(({ puzzles }) => puzzles).filter(([, solved]) => solved).length,
  );
  const figures = $derived([
    ['finished', overview.finished],
    ['streak', overview.streak],
    ['best-streak', overview.bestStreak],
    ['puzzles', solved],
  ] as const);
  const commonest = $derived(overview.mistakes[0]?.[1] ?? 1);
</script>

<dl>
  {#each figures as [name, figure] (name)}
    <div class="card">
      <dt class="muted small">{t(`me-${name}`)}</dt>
      <dd data-figure={name}>{figure}</dd>
    </div>
  {/each}
</dl>

<div class="cards">
  {#each overview.games as { game, results } (game)}
    <section class="card stack" data-results={game}>
      <h2>{t(`game-${game}`)}</h2>
      {#if results.length}
        <table>
          <thead>
            <tr>
              <th scope="col">{t('opponent')}</th>
              {#each FATES as fate (fate)}<th scope="col">{t(`me-${fate}`)}</th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each results as row (row.level)}
              <tr>
                <th scope="row">
                  {row.level === null
                    ? t('screen-online')
                    : t('level-number', { level: row.level })}
                </th>
                {#each FATES as fate (fate)}<td class={row[fate] ? fate : 'muted'}>
                    {row[fate]}
                  </td>{/each}
              </tr>
            {/each}
          </tbody>
        </table>
      {:else}
        <p class="muted small">{t('me-no-results')}</p>
      {/if}
    </section>
  {/each}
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
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(8.5rem, 100%), 1fr));
    gap: var(--space-3);
  }

  dl .card {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
    padding-block: var(--space-3);
  }

  dd {
    color: var(--accent);
    font-size: var(--text-xxl);
    font-weight: 900;
    line-height: 1.1;
  }

  section {
    align-content: start;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    overflow-wrap: anywhere;
    text-align: right;
  }

  th,
  td {
    padding: var(--space-2) 0;
    font-weight: 800;
  }

  th:first-child {
    text-align: left;
  }

  thead th {
    padding-top: 0;
    color: var(--muted);
    font-size: var(--text-xs);
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  .won {
    color: var(--good);
  }

  .lost {
    color: var(--bad);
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
