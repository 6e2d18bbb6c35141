<!-- A tournament for its organiser and its players, in the app or on the guest page. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Presentation from '@lucide/svelte/icons/presentation';
  import type { Snippet } from 'svelte';
  import CancelButton from '../../components/CancelButton.svelte';
  import Dialog from '../../components/Dialog.svelte';
  import type { RoomLink, RoomView, TournamentOrder, TournamentView } from '../../generated/types';
  import { t } from '../../i18n/messages.svelte';
  import Page from '../../shell/Page.svelte';
  import Invitation from '../lobby/Invitation.svelte';
  import RoomTerms from '../lobby/RoomTerms.svelte';
  import type { Send } from '../room/situation';
  import Boards from './Boards.svelte';
  import EntrantDialog from './EntrantDialog.svelte';
  import { tournamentPlace } from './place.svelte';
  import ProjectorWindow from './ProjectorWindow.svelte';
  import Standings from './Standings.svelte';
  import { adviceText, boardsInPlay, brokenOffText, stageText, titleOf } from './words';

  interface Props {
    view: TournamentView;
    /** The player's board of this round. */
    room: RoomView | null;
    links: RoomLink[];
    up: boolean;
    hosting?: boolean;
    send: Send;
    onexport: () => unknown;
    before?: Snippet;
  }

  let { view, room, links, up, hosting = false, send, onexport, before }: Props = $props();

  const { code, options, table, rounds, finished, canStart } = $derived(view.state);
  const isOpen = $derived(!finished && !view.closed);
  const manages = $derived(view.state.organiser && !view.closed);
  const status = $derived(table.find(({ id }) => id === view.you)?.status);
  const isPlaying = $derived(room?.state.game?.record.outcome === null);
  const next = $derived((rounds.at(-1)?.number ?? 0) + 1);
  const inPlay = $derived(boardsInPlay(view.state));
  const advice = $derived(isPlaying ? null : adviceText(view));
  /** Between rounds a player needs their board more than the tie-breaks. */
  const showsTies = $derived(view.state.organiser || !isOpen);
  const brokenOff = $derived(brokenOffText(view));
  /** Without a line the organiser cannot close it, but can still walk away. */
  const exit = $derived(manages && (up || hosting) ? 'close' : 'leave');

  let asked = $state<'finish' | 'close' | 'leave' | null>(null);
  let picked = $state<number | null>(null);
  const pickedRow = $derived(table.find(({ id }) => id === picked));
  let isProjecting = $state(false);
  let chosenLink = $state('');
  const shownLinks = $derived([...links.filter(({ text }) => text === chosenLink), ...links]);

  const onorder = (order: TournamentOrder): unknown => send({ type: 'manage', order });

  function confirm(action: 'finish' | 'close' | 'leave'): void {
    asked = null;
    void (action === 'leave' ? send({ type: 'leave-tournament' }) : onorder({ action }));
  }
</script>

{#snippet button(
  action: string,
  label: string,
  onclick: () => unknown,
  look = '',
  disabled = false,
)}
  <button class="button {look}" data-action={action} {disabled} {onclick}>{label}</button>
{/snippet}

{#snippet invitation()}
  <section class="card stack">
    <Invitation {code} {links} {hosting} bind:chosen={chosenLink} />
    {#if shownLinks[0]}
      <p class="muted small">
        {t('tournament-projector-link')}
        <span class="selectable" data-projector-link>
          {shownLinks[0].text.replace('#', '?projector#')}
        </span>
      </p>
    {/if}
  </section>
{/snippet}

<Page title={titleOf(view.state)} {before}>
  {#if brokenOff}<p class="message tone-warn" role="alert" data-broken-off>{brokenOff}</p>{/if}
  <section
    class="card stage-card"
    data-tournament={finished ? 'finished' : (rounds.at(-1)?.number ?? 0)}
    data-line={up ? 'up' : 'down'}
  >
    <div class="words">
      <div role="status">
        <h2>{stageText(view)}</h2>
        <p class="muted" data-advice>{up || !isOpen ? advice : t('online-line-down')}</p>
      </div>
      <RoomTerms options={options.room} host={null}>
        <span class="badge">{t(`tournament-${options.system}`)}</span>
      </RoomTerms>
    </div>
    <div class="row">
      {#if isPlaying}
        {@render button(
          'board',
          t('online-to-board'),
          () => (tournamentPlace.leftGame = null),
          'primary',
        )}
      {/if}
      {#if manages && isOpen}
        {@render button(
          'start-round',
          t('tournament-start', { round: next }),
          () => onorder({ action: 'start-round', round: next }),
          'primary',
          !canStart,
        )}
        {#if rounds.length}
          {@render button(
            'finish',
            t('tournament-finish'),
            () => (asked = 'finish'),
            '',
            inPlay > 0,
          )}
        {/if}
        {#if !status}
          {@render button(
            'enter',
            t('tournament-enter'),
            () => onorder({ action: 'enter' }),
            'quiet',
          )}
        {/if}
      {:else if isOpen && (!status || status === 'withdrawn')}
        {@render button('rejoin', t('online-join'), () => send({ type: 'join', code }), 'primary')}
      {/if}
    </div>
  </section>

  {#if manages}<div class="row">
      <button class="button" data-action="projector" onclick={() => (isProjecting = true)}>
        <Presentation size={20} />
        {t('tournament-projector')}
      </button>
      {#if table.length}
        <button class="button" data-action="export-table" onclick={onexport}>
          <Download size={20} />
          {t('tournament-export')}
        </button>{/if}
    </div>{/if}

  <div class="columns">
    {#if manages && isOpen && !rounds.length}{@render invitation()}{/if}
    {#if table.length}
      <section class="card table">
        <h2>{t('tournament-table')}</h2>
        <Standings
          {view}
          brief={!showsTies}
          onpick={manages && isOpen ? ({ id }) => (picked = id) : undefined}
        />
        {#if rounds.length && showsTies}<p class="muted small">
            {t(`tournament-ties-${options.system}`)}
          </p>{/if}
      </section>
    {/if}
    {#if rounds.length}
      <div class="stack">
        <Boards tournament={view.state} onorder={manages ? onorder : undefined} />
        {#if manages && isOpen}{@render invitation()}{/if}
      </div>
    {/if}
  </div>

  <div class="row">
    {@render button(
      exit === 'close' ? 'close-tournament' : 'leave',
      t(`tournament-${exit}`),
      () => (manages || (isOpen && status === 'playing') ? (asked = exit) : confirm(exit)),
      'danger',
    )}
  </div>
</Page>

{#if isProjecting}
  <ProjectorWindow
    {view}
    room={isPlaying ? room : null}
    links={shownLinks}
    {up}
    onboards={(boards) => view.closed || send({ type: 'follow', code, boards })}
    onclose={() => (isProjecting = false)}
  />
{:else if pickedRow}
  <EntrantDialog row={pickedRow} {onorder} onclose={() => (picked = null)} />
{:else if asked}
  {const action = $derived(asked)}
  {const label = $derived(t(`tournament-${action}`))}
  <Dialog title={label} onclose={() => (asked = null)} onsubmit={() => confirm(action)}>
    <p>{t(`tournament-${action}-text`)}</p>
    {#if action === 'leave' && isPlaying}<p>{t('online-leave-text')}</p>{/if}
    {#if action === 'close' && inPlay}<p class="message tone-warn">
        {t('tournament-in-play', { count: inPlay })}
      </p>{/if}
    {#snippet footer()}
      <CancelButton label={t('cancel')} onclick={() => (asked = null)} />
      <button class="button danger" data-action="confirm">{label}</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .stage-card {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-3);
  }

  .words,
  .table {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  .words {
    flex: 100 1 16rem;
  }

  .stage-card .row,
  .stage-card .button {
    flex: 1 1 auto;
  }

  @container screen (width < 36rem) {
    .row .button {
      flex: 1 1 auto;
    }
  }

  .row:not(:has(*)) {
    display: none;
  }

  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    align-items: start;
    gap: var(--space-4);
  }

  .selectable {
    overflow-wrap: anywhere;
  }
</style>
