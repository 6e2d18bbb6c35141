<script lang="ts">
  import { familyOf } from '../../board/look';
  import Piece from '../../board/Piece.svelte';
  import type { OnlineRequest, RoomSummary } from '../../generated/types';
  import { t } from '../../i18n/messages.svelte';
  import { userName } from '../words';
  import RoomTerms from './RoomTerms.svelte';

  let { room, send }: { room: RoomSummary; send: (request: OnlineRequest) => unknown } = $props();
  const id = $props.id();

  const { code, options, players } = $derived(room);
  const [one = '', two] = $derived(players.map(userName));
  const host = $derived(players[0]?.name ?? '');
  const type = $derived(two ? 'watch' : 'join');
</script>

<li class="card" data-room={code}>
  <div class="heading">
    <Piece color="first" family={familyOf(options.variant.rules)} size={36} />
    <div class="words">
      <h3 {id}><bdi>{options.title || t('online-room-of', { name: host })}</bdi></h3>
      <p class="muted small"><bdi>{two ? t('versus', { one, two }) : one}</bdi></p>
    </div>
    <button
      class={['button', { primary: !two }]}
      data-action={type}
      aria-describedby={id}
      onclick={() => send({ type, code })}
    >
      {t(`online-${type}`)}
    </button>
  </div>
  {#if options.description}<p class="small"><bdi>{options.description}</bdi></p>{/if}
  <RoomTerms {options} host={two ? null : t('online-starts', { name: host })} />
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-2);
    overflow: hidden;
    overflow-wrap: anywhere;
  }

  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2) var(--space-3);
  }

  .words {
    flex: 100 1 6rem;
    min-width: 0;
  }

  .button {
    flex: 1 1 auto;
  }
</style>
