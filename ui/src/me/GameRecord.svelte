<!-- One game's opponents as trophies, and the results against each. -->
<script lang="ts">
  import Globe from '@lucide/svelte/icons/globe';
  import type { GameProgress } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import Face from '../opponents/Face.svelte';
  import { rungsOf, starsOf } from '../opponents/ladder';
  import { opponentName } from '../opponents/opponents';
  import { SCENES } from '../opponents/scenes';
  import Stars from '../opponents/Stars.svelte';

  let { progress }: { progress: GameProgress } = $props();

  const RESULTS = ['won', 'drawn', 'lost'] as const;
  const { game, results } = $derived(progress);
  const rungs = $derived(rungsOf(progress));
  const count = $derived(rungs.filter(({ beaten }) => beaten).length);
</script>

<section class="card" data-results={game}>
  <header style:background={SCENES[game]}>
    <div>
      <h2>{t(`game-${game}`)}</h2>
      <p class="small">{t('ladder-progress', { count, total: rungs.length })}</p>
    </div>
    <span class="total"><Stars count={starsOf(progress)} /></span>
    <div class="trophies">
      {#each rungs as { level, beaten } (level)}
        <span class={{ beaten }}><Face {level} /></span>
      {/each}
    </div>
  </header>
  <div class="body">
    {#if results.length}
      <table>
        <thead>
          <tr>
            <th scope="col">{t('opponent')}</th>
            {#each RESULTS as result (result)}<th scope="col">{t(`me-${result}`)}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each results as row (row.level)}
            {const level = $derived(row.level)}
            <tr>
              <th scope="row">
                <div class="who">
                  {#if level === null}
                    <span class="face tone-plain"><Globe /></span>
                    {t('screen-online')}
                  {:else}
                    {const stars = $derived(progress.stars[level - 1])}
                    <span class="face"><Face {level} /></span>
                    <span>
                      {opponentName(level)}
                      {#if stars}<span class="small"><Stars count={stars} /></span>{/if}
                      <span class="level muted">{t('level-number', { level })}</span>
                    </span>
                  {/if}
                </div>
              </th>
              {#each RESULTS as result (result)}
                <td class={row[result] ? result : 'muted'}>{row[result]}</td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    {:else}
      <p class="muted small">{t('me-no-results')}</p>
    {/if}
  </div>
</section>

<style>
  section {
    padding: 0;
    overflow: hidden;
    border: 0;
  }

  header {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    gap: var(--space-3);
    padding: var(--space-4);
    color: #ffffff;
  }

  .total {
    font-size: var(--text-l);
  }

  .trophies {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: repeat(8, minmax(0, 1fr));
    gap: 2%;
  }

  .trophies span {
    aspect-ratio: 1;
    border-radius: 50%;
    opacity: 0.4;
  }

  .trophies .beaten {
    box-shadow: 0 0 0 3px #ffd95e;
    opacity: 1;
  }

  .body {
    padding: var(--space-3) var(--space-4);
  }

  table {
    width: 100%;
    border-collapse: collapse;
    overflow-wrap: anywhere;
    text-align: right;
  }

  th,
  td {
    padding: var(--space-2) 0 var(--space-2) var(--space-2);
    font-weight: 800;
  }

  td {
    font-size: var(--text-l);
  }

  th:first-child {
    padding-left: 0;
    text-align: left;
  }

  /* Four words share a phone's width, so they grow with the text only as far as they fit. */
  thead th {
    padding-top: 0;
    color: var(--muted);
    font-size: min(var(--text-xs), 3.7cqw);
    white-space: nowrap;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  .who {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    line-height: 1.2;
  }

  .face {
    display: grid;
    flex: none;
    place-items: center;
    width: 40px;
    height: 40px;
    border-radius: 50%;
  }

  .level {
    display: block;
    font-size: var(--text-xs);
  }

  .won {
    color: var(--good);
  }

  .lost {
    color: var(--bad);
  }
</style>
