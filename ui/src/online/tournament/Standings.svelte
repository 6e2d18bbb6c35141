<script lang="ts">
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import type { TournamentRow, TournamentView } from '../../generated/types';
  import { t } from '../../i18n/messages.svelte';
  import { pointsText } from './words';

  interface Props {
    view: TournamentView;
    /** Makes each name a button. */
    onpick?: (row: TournamentRow) => void;
    /** Leaves out the tie-breaks. */
    brief?: boolean;
  }

  let { view, onpick, brief = false }: Props = $props();
  const { table, options, rounds, finished, organiser, away } = $derived(view.state);
  const hasBegun = $derived(rounds.length > 0);
  const breaks = $derived(
    options.system === 'swiss' ? (['buchholz', 'berger'] as const) : (['berger'] as const),
  );
  const LETTERS = { buchholz: 'BH', berger: 'SB' };
</script>

{#snippet name(row: TournamentRow)}
  <bdi>{row.user.name}</bdi>
  {#if row.id === view.you}<span class="badge">{t('player-you')}</span>{/if}
  {#if row.released && organiser && !finished}
    <span class="badge tone-warn">{t('tournament-released')}</span>
  {:else if row.status === 'playing' && !finished && away?.includes(row.id)}
    <span class="badge tone-warn" data-away><WifiOff size={14} />{t('tournament-away')}</span>
  {/if}
  {#if row.status !== 'playing'}<span class="badge tone-plain">{t('tournament-out')}</span>{/if}
{/snippet}

<div>
  <table aria-label={t('tournament-table')}>
    <thead class={{ 'for-readers': !hasBegun }}>
      <tr>
        <th scope="col"><span class="for-readers">{t('tournament-place')}</span></th>
        <th scope="col" class="name">{t('tournament-entrant')}</th>
        {#if hasBegun}
          <th scope="col">{t('tournament-points')}</th>
          {#each brief ? [] : breaks as kind (kind)}<th scope="col" class="break">
              {LETTERS[kind]}
            </th>{/each}
        {/if}
      </tr>
    </thead>
    <tbody>
      {#each table as row, index (row.id)}
        <tr
          class={{ own: row.id === view.you }}
          data-entrant={row.user.name}
          data-standing={row.status}
        >
          <td class="place">
            <span
              data-medal={finished && hasBegun && row.place <= 3 ? row.place : undefined}
              data-place
            >
              {hasBegun ? row.place : index + 1}
            </span>
          </td>
          <th scope="row" class="name">
            {#if onpick}
              <button data-action="entrant" onclick={() => onpick(row)}>{@render name(row)}</button>
            {:else}
              {@render name(row)}
            {/if}
          </th>
          {#if hasBegun}
            <td class="points" data-points={row.points}>{pointsText(row.points)}</td>
            {#each brief ? [] : breaks as kind (kind)}
              <td class="break muted" data-break={kind}>{pointsText(row[kind])}</td>
            {/each}
          {/if}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    container-type: inline-size;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 0.3em var(--cell-padding, var(--space-1));
    text-align: center;
  }

  thead th {
    color: var(--muted);
    font-size: 0.75em;
    white-space: nowrap;
  }

  tbody tr + tr {
    border-top: 1px solid var(--line);
  }

  .name {
    width: 100%;
    overflow-wrap: anywhere;
    text-align: left;
  }

  .name:has(button) {
    padding-block: 0;
  }

  button {
    width: 100%;
    min-width: var(--target);
    min-height: var(--target);
    color: var(--accent);
    text-align: left;
  }

  .points,
  .own .name {
    font-weight: 900;
  }

  .break {
    font-size: 0.8em;
  }

  [data-place] {
    display: block;
    width: 1.8em;
    border-radius: 50%;
    line-height: 1.8;
    white-space: nowrap;
  }

  [data-medal] {
    background: #ffc91f;
    color: #11141f;
    font-weight: 900;
  }

  [data-medal='2'] {
    background: #cfd4e0;
  }

  [data-medal='3'] {
    background: #efb383;
  }

  /* With large text on a phone the names need the room. */
  @container (width < 15rem) {
    .break {
      display: none;
    }
  }
</style>
