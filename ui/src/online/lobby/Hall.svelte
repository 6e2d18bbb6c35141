<!-- The ways to a game on a server, in the app and on the guest page. -->
<script lang="ts">
  import KeyRound from '@lucide/svelte/icons/key-round';
  import Plus from '@lucide/svelte/icons/plus';
  import Trophy from '@lucide/svelte/icons/trophy';
  import Piece from '../../board/Piece.svelte';
  import Empty from '../../components/Empty.svelte';
  import { timeControlText } from '../../game/time';
  import type { OnlineRequest, RoomSummary } from '../../generated/types';
  import { t } from '../../i18n/messages.svelte';
  import { feedback } from '../../state/feedback.svelte';
  import CodeDialog from './CodeDialog.svelte';
  import RoomDialog from './RoomDialog.svelte';
  import RoomTile from './RoomTile.svelte';
  import { pairingTerms, type Ask, type Usual } from './terms';

  interface Props {
    /** Null until the list has come. */
    rooms: RoomSummary[] | null;
    /** The features that the server is too old for. */
    lacks?: readonly string[];
    /** Whether the server runs in someone's app. */
    hosted?: boolean;
    usual: Usual;
    ask: Ask;
    /** Follows a link that may lead to another server. */
    onlink?: (link: string) => Promise<string | null>;
  }

  let { rooms, lacks = [], hosted = false, usual, ask, onlink }: Props = $props();
  let dialog = $state<'create' | 'tournament' | 'code' | null>(null);
  const onclose = (): void => void (dialog = null);

  async function send(request: OnlineRequest): Promise<void> {
    const trouble = await ask(request);
    if (trouble) feedback.refuse(trouble);
  }
</script>

{#if !lacks.includes('pairing')}
  <section class="pairing">
    <h2>{t('pairing-title')}</h2>
    {#each ['four', 'five'] as const as game (game)}
      {const options = pairingTerms(game)}
      <button class="card" data-pair={game} onclick={() => send({ type: 'pair', options })}>
        <Piece color="first" family={game} size={36} />
        <span>
          <strong>{t(`game-${game}`)}</strong>
          <span class="muted small">{timeControlText(options.clock)}</span>
        </span>
      </button>
    {/each}
  </section>
{/if}
<div class="row heading">
  <h2>{t('online-rooms')}</h2>
  <div class="row doors">
    <button class="button primary" data-action="create" onclick={() => (dialog = 'create')}>
      <Plus size={20} />
      {t('online-create')}
    </button>
    <button class="button" data-action="join-by-code" onclick={() => (dialog = 'code')}>
      <KeyRound size={20} />
      {t('online-join-by-code')}
    </button>
  </div>
</div>
{#if !rooms}
  <p class="muted">{t('online-rooms-loading')}</p>
{:else if rooms.length}
  <ul>
    {#each rooms as room, index (`${index} ${room.code}`)}<RoomTile {room} {send} />{/each}
  </ul>
{:else}
  <Empty title={t('online-no-rooms-title')} text={t('online-no-rooms-text')} />
{/if}
<!-- It waits for the list, which would push it from under a finger. -->
{#if rooms && !hosted && !lacks.includes('tournaments')}
  <button class="button quiet" data-action="organise" onclick={() => (dialog = 'tournament')}>
    <Trophy size={20} />
    {t('tournament-organise')}
  </button>
{/if}

{#if dialog === 'code'}
  <CodeDialog {ask} {onlink} {onclose} />
{:else if dialog}
  <RoomDialog
    tournament={dialog === 'tournament'}
    {lacks}
    {usual}
    oncreate={({ options, system }) =>
      ask(
        system
          ? { type: 'create-tournament', options: { system, room: options } }
          : { type: 'create', options },
      )}
    {onclose}
  />
{/if}

<style>
  .pairing {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-3);
  }

  .pairing h2 {
    width: 100%;
  }

  [data-pair] {
    display: flex;
    flex: 1 1 14rem;
    align-items: center;
    gap: var(--space-3);
    min-width: 0;
    padding-block: var(--space-3);
    background: var(--surface);
    text-align: left;
  }

  [data-pair]:hover strong {
    color: var(--accent);
  }

  [data-pair] > span {
    display: grid;
    overflow-wrap: anywhere;
  }

  strong {
    font-weight: 800;
  }

  .quiet {
    justify-self: center;
  }

  .heading h2 {
    flex: 100 1 12rem;
  }

  .doors,
  .doors .button {
    flex: 1 1 auto;
  }

  .doors .button {
    padding-inline: var(--space-3);
  }

  @container screen (width < 22rem) {
    .doors .button {
      gap: var(--space-1);
      padding-inline: var(--space-2);
      font-size: var(--text-s);
    }
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(22rem, 100%), 1fr));
    gap: var(--space-3);
  }
</style>
