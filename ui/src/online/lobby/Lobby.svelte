<!-- A server's open rooms. -->
<script lang="ts">
  import KeyRound from '@lucide/svelte/icons/key-round';
  import Plus from '@lucide/svelte/icons/plus';
  import Empty from '../../components/Empty.svelte';
  import type { LobbyView } from '../../generated/types';
  import { t } from '../../i18n/messages.svelte';
  import Page from '../../shell/Page.svelte';
  import { navigation } from '../../state/navigation.svelte';
  import { tell } from '../ask.svelte';
  import Identity from '../Identity.svelte';
  import CodeDialog from './CodeDialog.svelte';
  import RoomDialog from './RoomDialog.svelte';
  import RoomTile from './RoomTile.svelte';

  let { lobby }: { lobby: LobbyView } = $props();
  let dialog = $state<'create' | 'code' | null>(null);
  const onclose = (): void => void (dialog = null);
</script>

<Page title={t('screen-online')}>
  <Identity {lobby}>
    {#if lobby.user.guest && lobby.accounts && lobby.protectsPasswords}
      <button class="button quiet" data-action="account" onclick={() => navigation.go('me')}>
        {t('online-log-in')}
      </button>
    {/if}
    <button
      class="button quiet"
      data-action="disconnect"
      onclick={() => tell('online_disconnect', {})}
    >
      {t('online-disconnect')}
    </button>
  </Identity>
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
  {#if !lobby.rooms}
    <p class="muted">{t('online-rooms-loading')}</p>
  {:else if lobby.rooms.length}
    <ul>
      {#each lobby.rooms as room, index (`${index} ${room.code}`)}<RoomTile {room} />{/each}
    </ul>
  {:else}
    <Empty title={t('online-no-rooms-title')} text={t('online-no-rooms-text')} />
  {/if}
</Page>

{#if dialog === 'create'}
  <RoomDialog lacks={lobby.lacks} {onclose} />
{:else if dialog}
  <CodeDialog {onclose} />
{/if}

<style>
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
