<!-- Away from the board: whose turn it is in the player's online game, an offer, or its result. -->
<script lang="ts">
  import { headline } from '../game/prompts';
  import { clockText } from '../game/time';
  import type { RoomView, TournamentView } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { briefly, situationOf } from './room/situation';
  import { timeLeft } from './room/time';
  import { isOver, showsBoard, tournamentPlace } from './tournament/place.svelte';

  interface Props {
    room: RoomView | null;
    tournament: TournamentView | null;
    up: boolean;
    /** Whether the player is on the screen that has the room. */
    isHere?: boolean;
    ongo?: () => void;
  }

  let { room, tournament, up, isHere = true, ongo }: Props = $props();

  const game = $derived(room?.seat && !isOver(room, tournament) ? room.state.game : null);
  const isAtBoard = $derived(isHere && showsBoard(room, tournament));
  const offer = $derived(room?.state.offer?.by === room?.seat ? null : room?.state.offer);

  /** The last game whose result the player has seen at its board. */
  let seen = $state<string>();
  $effect(() => {
    if (isAtBoard && game?.record.outcome) seen = game.record.id;
  });

  function goToBoard(): void {
    tournamentPlace.leftGame = null;
    ongo?.();
  }
</script>

{#if room && game && !isAtBoard && (offer || game.record.id !== seen)}
  {const situation = $derived(briefly(situationOf(game, room.seat)))}
  {const own = $derived(room.seat === 'one' ? 0 : 1)}
  {const isOwnTurn = $derived(game.view.toAct === room.seat)}
  {const time = $derived(isOwnTurn ? timeLeft(room, game, own) : undefined)}
  <aside
    class={isOwnTurn || offer || game.record.outcome ? 'tone-warn' : 'tone-plain'}
    aria-label={t('online-your-game')}
    data-online-banner
  >
    <p role="status">
      {#if offer}
        {t(`online-offer-${offer.kind}`, { name: situation.players[own ? 0 : 1].name })}
      {:else}
        {t('online-your-game')} · {up || game.record.outcome
          ? headline(situation)
          : t('online-away')}
      {/if}
    </p>
    {#if time !== undefined}
      <span role="timer" aria-label={t('online-time-left')}>{clockText(time)}</span>
    {/if}
    <button class="button primary" data-action="to-board" onclick={goToBoard}>
      {t('online-to-board')}
    </button>
  </aside>
{/if}

<style>
  aside {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-2);
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-3);
    font-size: var(--text-s);
    font-variant-numeric: tabular-nums;
    font-weight: 800;
    line-height: 1.2;
  }

  p {
    flex: 1 1 5rem;
    min-width: 0;
  }

  .button {
    padding-inline: var(--space-3);
  }
</style>
