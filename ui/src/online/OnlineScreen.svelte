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
  import { showsBoard, tournamentPlace } from './tournament/place.svelte';
  import Tournament from './tournament/Tournament.svelte';

  const online = $derived(app.snapshot.online);
  const { room, lobby, tournament, links, up, hosting } = $derived(online);
  const game = $derived(room?.state.game);
  const showsGame = $derived(showsBoard(room, tournament));
  let inviting = $state(false);

  reportFaults(() => !room && !lobby && !tournament && !online.seated && !online.following);

  // Each stage is like a new screen.
  const stage = $derived([showsGame, tournament, room, lobby].findIndex(Boolean));
  $effect(() => {
    void stage;
    startAtTop();
  });
</script>

{#if room && game && showsGame}
  {#key room.state.code}<Room
      {room}
      {game}
      {up}
      {hosting}
      {send}
      onreview={() => openReview(game.record.id)}
      numbered={app.snapshot.settings.moveNumbers}
      muted={!app.snapshot.settings.phrases}
      onmute={(muted) => app.configure({ phrases: !muted })}
      ontable={tournament ? () => (tournamentPlace.leftGame = game.record.id) : undefined}
    >
      {#snippet before()}<MenuButton />{/snippet}
      {#snippet after()}
        {#if !tournament}<IconButton
            action="invite"
            label={t('online-invite-spectators')}
            icon={QrCode}
            onclick={() => (inviting = true)}
          />{/if}
      {/snippet}
    </Room>{/key}
  {#if inviting}
    <Dialog title={t('online-invite-spectators')} onclose={() => (inviting = false)}>
      <Invitation code={room.state.code} {links} {hosting} />
    </Dialog>
  {/if}
{:else if tournament}
  <Tournament
    view={tournament}
    {room}
    {links}
    {up}
    {hosting}
    {send}
    onexport={() => app.run('online_export_table', {})}
  />
{:else if room}
  <Waiting {room} {links} {up} {hosting} {send} />
{:else if online.following}
  <Page title={t('screen-online')}>
    <Empty title={t('tournament')} text={t('online-connecting')}>
      {#if !hosting}
        <button
          class="button danger"
          data-action="leave"
          onclick={() => send({ type: 'leave-tournament' })}
        >
          {t('online-leave')}
        </button>
      {/if}
    </Empty>
  </Page>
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
