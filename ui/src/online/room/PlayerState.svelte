<!-- The second line of a player's card: their clock, and whether they are there. -->
<script lang="ts">
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import Clock from '../../game/Clock.svelte';
  import type { Seated } from '../../game/seats';
  import type { RoomGame, RoomView } from '../../generated/types';
  import { t } from '../../i18n/messages.svelte';
  import { timeLeft } from './time';

  let { room, game, who }: { room: RoomView; game: RoomGame; who: Seated } = $props();

  const player = $derived(room.state.players[who.index]);
  const presence = $derived(player?.presence.state);
  const running = $derived(game.running === who.seat && room.lost === null);
  const time = $derived(timeLeft(room, game, who.index));
  const label = $derived.by(() => {
    if (presence === 'reconnecting') return t('online-away');
    if (presence === 'left') return t('online-gone');
    if (who.you) return t('player-you');
    return player?.user.guest && room.extras.origin !== 'tournament' ? t('online-guest') : '';
  });
</script>

<div class="state" data-seat={who.seat} data-presence={presence}>
  {#if time !== undefined}<Clock {time} {running} />{/if}
  {#if label}
    <span class={['label', { away: presence === 'reconnecting' }]}>
      <span class="icon">
        {#if presence === 'reconnecting'}<WifiOff size={16} />{/if}
      </span>
      <span>{label}</span>
    </span>
  {/if}
</div>

<style>
  .state,
  .label {
    display: flex;
    align-items: center;
    min-width: 0;
    color: var(--muted);
  }

  .state {
    column-gap: 6px;
  }

  /* Words that do not fit wrap out of sight, rather than show a letter or two. */
  .label {
    flex-wrap: wrap;
    height: 1.5em;
    overflow: hidden;
    font-size: var(--text-xs);
    white-space: nowrap;
  }

  .icon {
    display: flex;
    align-items: center;
    height: 100%;
  }

  .away .icon {
    margin-right: var(--space-1);
  }

  .away {
    color: var(--warn);
  }
</style>
