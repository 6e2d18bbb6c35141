<script lang="ts">
  import QrCode from '@lucide/svelte/icons/qr-code';
  import { openReview } from '../coach/focus.svelte';
  import Dialog from '../components/Dialog.svelte';
  import Empty from '../components/Empty.svelte';
  import IconButton from '../components/IconButton.svelte';
  import { t } from '../i18n/messages.svelte';
  import { startAtTop } from '../shell/focus';
  import MenuButton from '../shell/MenuButton.svelte';
  import Page from '../shell/Page.svelte';
  import { app } from '../state/app.svelte';
  import { reportFaults, send } from './ask.svelte';
  import Invitation from './lobby/Invitation.svelte';
  import Lobby from './lobby/Lobby.svelte';
  import Waiting from './lobby/Waiting.svelte';
  import Ways from './lobby/Ways.svelte';
  import Room from './room/Room.svelte';

  const online = $derived(app.snapshot.online);
  const { room, lobby, up, hosting } = $derived(online);
  const game = $derived(room?.state.game);
  let inviting = $state(false);

  reportFaults(() => !room && !lobby && !online.seated);

  // Each stage is like a new screen.
  const stage = $derived([game, room, lobby].findIndex(Boolean));
  $effect(() => {
    void stage;
    startAtTop();
  });
</script>

{#if room && game}
  <Room
    {room}
    {game}
    {up}
    {hosting}
    {send}
    onreview={() => openReview(game.record.id)}
    numbered={app.snapshot.settings.moveNumbers}
  >
    {#snippet before()}<MenuButton />{/snippet}
    {#snippet after()}
      <IconButton
        action="invite"
        label={t('online-invite-spectators')}
        icon={QrCode}
        onclick={() => (inviting = true)}
      />
    {/snippet}
  </Room>
  {#if inviting}
    <Dialog title={t('online-invite-spectators')} onclose={() => (inviting = false)}>
      <Invitation code={room.state.code} />
    </Dialog>
  {/if}
{:else if room}
  <Waiting room={room.state} />
{:else if online.seated}
  <Page title={t('screen-online')}>
    <Empty title={t('online-resuming-title')} text={t('online-resuming-text')}>
      <button class="button danger" data-action="leave" onclick={() => send({ type: 'leave' })}>
        {t('online-give-up-seat')}
      </button>
    </Empty>
  </Page>
{:else if lobby}
  <Lobby {lobby} />
{:else}
  <Ways />
{/if}
