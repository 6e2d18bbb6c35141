<!-- Ends a game off the board: by a draw, or by resigning. -->
<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import Handshake from '@lucide/svelte/icons/handshake';
  import CancelButton from '../components/CancelButton.svelte';
  import Dialog from '../components/Dialog.svelte';
  import type { PlayView, Seat } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { app } from '../state/app.svelte';
  import { seated, SEATS } from './seats';

  let { game, onclose }: { game: PlayView; onclose: () => void } = $props();

  const people = $derived(
    SEATS.map((seat) => seated(game, seat, game.board.variant.rules, !game.prompt)).filter(
      ({ player }) => player.kind === 'person',
    ),
  );
  const alone = $derived(people.length === 1);

  function draw(): void {
    void app.run('draw', {});
    onclose();
  }

  function resign(seat: Seat): void {
    void app.run('resign', { seat });
    onclose();
  }
</script>

<Dialog title={t('end-title')} {onclose}>
  <button type="button" class="button" data-action="draw" onclick={draw}>
    <Handshake size={20} />{t(alone ? 'end-offer-draw' : 'end-agree-draw')}
  </button>
  {#each people as { seat, name } (seat)}
    <button
      type="button"
      class="button danger"
      data-action="resign"
      data-seat={seat}
      onclick={() => resign(seat)}
    >
      <Flag size={20} />{alone ? t('online-resign') : t('end-resigns', { name })}
    </button>
  {/each}
  {#snippet footer()}
    <CancelButton label={t('online-keep-playing')} onclick={onclose} />
  {/snippet}
</Dialog>
