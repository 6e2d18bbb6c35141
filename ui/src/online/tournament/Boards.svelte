<!-- Who meets whom in a round, and the results. The organiser can set each, in any round. -->
<script lang="ts">
  import Dialog from '../../components/Dialog.svelte';
  import Select from '../../components/Select.svelte';
  import type { BoardResult, TournamentOrder, TournamentState } from '../../generated/types';
  import { t } from '../../i18n/messages.svelte';
  import { listText } from '../../i18n/words';
  import AwayMark from './AwayMark.svelte';
  import { nameOf, RESULTS } from './words';

  interface Props {
    tournament: TournamentState;
    onorder?: (order: TournamentOrder) => unknown;
  }

  let { tournament, onorder }: Props = $props();

  const latest = $derived(tournament.rounds.at(-1)?.number ?? 0);
  let chosen = $derived(latest);
  const round = $derived(tournament.rounds.find(({ number }) => number === chosen));
  let edited = $state<{ round: number; board: number } | null>(null);
  const editedBoard = $derived(edited?.round === chosen ? round?.boards[edited.board - 1] : null);

  const namesOf = (ids: number[]): string[] => ids.map((id) => nameOf(tournament, id));
  const set = (result: BoardResult): unknown =>
    edited && onorder?.({ action: 'set-result', ...edited, result });
</script>

{#snippet player(id: number, isOpen: boolean, won: boolean)}
  <span class={{ won }}>
    {#if isOpen && tournament.away?.includes(id)}<AwayMark />{/if}
    <bdi>{nameOf(tournament, id)}</bdi>
  </span>
{/snippet}

<section class="card">
  {#if tournament.rounds.length > 1}
    <Select
      label={t('tournament-boards')}
      name="round"
      options={tournament.rounds.map(({ number }) => ({
        value: number,
        label: t('tournament-round', { round: number }),
      }))}
      value={chosen}
      onchange={(value) => (chosen = value)}
    />
  {:else}
    <h2>{t('tournament-round', { round: chosen })}</h2>
  {/if}
  <ol>
    {#each round?.boards ?? [] as { players, result }, index (index)}
      {const [one = '', two = ''] = $derived(namesOf(players))}
      {const text = $derived(result ? RESULTS[result] : '…')}
      <li data-board={index + 1} data-score={result}>
        {@render player(players[0], !result, result === 'one')}
        {#if onorder}
          <button
            class="button"
            data-action="set-result"
            aria-label="{text} {t('tournament-set-result')}: {t('versus', { one, two })}"
            onclick={() => (edited = { round: chosen, board: index + 1 })}
          >
            {text}
          </button>
        {:else}
          <span>{text}</span>
        {/if}
        {@render player(players[1], !result, result === 'two')}
      </li>
    {/each}
  </ol>
  {#if round?.byes.length}
    <p class="muted small">{t('tournament-byes', { names: listText(namesOf(round.byes)) })}</p>
  {/if}
</section>

{#if editedBoard}
  {const [one = '', two = ''] = $derived(namesOf(editedBoard.players))}
  {const labels = $derived([
    ['one', t('result-win', { name: one })],
    ['two', t('result-win', { name: two })],
    ['draw', t('result-draw')],
    ['neither', t('tournament-neither')],
  ] as const)}
  <Dialog title={t('tournament-set-result')} onclose={() => (edited = null)}>
    {#if !editedBoard.result}<p class="message tone-warn">{t('tournament-breaks-off')}</p>{/if}
    {#each labels as [result, label] (result)}
      <button
        class={['button', { primary: result === editedBoard.result }]}
        data-action="result-{result}"
        onclick={() => set(result)}
      >
        {label}
      </button>
    {/each}
  </Dialog>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    align-items: center;
    gap: var(--space-2);
    padding-block: var(--space-1);
    overflow-wrap: anywhere;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  li > :first-child {
    text-align: right;
  }

  li > :last-child {
    text-align: left;
  }

  li > :nth-child(2) {
    min-width: 3.5em;
    padding-inline: var(--space-1);
    font-weight: 800;
    text-align: center;
  }

  .won {
    font-weight: 900;
  }
</style>
