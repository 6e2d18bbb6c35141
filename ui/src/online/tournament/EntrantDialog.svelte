<!-- What the organiser can do about one player. Each button also closes the dialog. -->
<script lang="ts">
  import Dialog from '../../components/Dialog.svelte';
  import type { TournamentOrder, TournamentRow } from '../../generated/types';
  import { t } from '../../i18n/messages.svelte';

  interface Props {
    row: TournamentRow;
    onorder: (order: TournamentOrder) => unknown;
    onclose: () => void;
  }

  let { row, onorder, onclose }: Props = $props();
  const { id: player, user } = $derived(row);
  const isIn = $derived(row.status === 'playing');
</script>

<Dialog title={user.name} {onclose}>
  {#if user.guest}
    <div class="field">
      <button
        class="button"
        data-action={row.released ? 'keep-device' : 'release'}
        onclick={() =>
          onorder(
            row.released
              ? { action: 'set-status', player, status: row.status }
              : { action: 'release', player },
          )}
      >
        {t(row.released ? 'tournament-keep-device' : 'tournament-release')}
      </button>
      <p class="muted small">{t('tournament-release-about', { name: user.name })}</p>
    </div>
  {/if}
  <div class="field">
    <button
      class={['button', { danger: isIn }]}
      data-action={isIn ? 'remove' : 'restore'}
      onclick={() =>
        onorder({ action: 'set-status', player, status: isIn ? 'removed' : 'playing' })}
    >
      {t(isIn ? 'tournament-remove' : 'tournament-restore')}
    </button>
    {#if isIn}<p class="muted small">{t('tournament-remove-about')}</p>{/if}
  </div>
</Dialog>
