<!-- A room with one player: how a friend gets in. -->
<script lang="ts">
  import type { RoomState } from '../../generated/types';
  import { t } from '../../i18n/messages.svelte';
  import Page from '../../shell/Page.svelte';
  import { app } from '../../state/app.svelte';
  import { feedback } from '../../state/feedback.svelte';
  import { send } from '../ask.svelte';
  import Invitation from './Invitation.svelte';
  import RoomTerms from './RoomTerms.svelte';

  let { room }: { room: RoomState } = $props();
  const { up, hosting } = $derived(app.snapshot.online);
  const options = $derived(room.options);
  const status = $derived(t(up ? 'online-waiting' : 'online-away'));

  $effect(() => feedback.announce(status));
</script>

<Page title={t('online-invite')} narrow>
  <section class="card"><Invitation code={room.code} /></section>
  <section class="row">
    <div class="about">
      <h2 data-waiting>{status}</h2>
      {#if options.title}<p><bdi>{options.title}</bdi></p>{/if}
      {#if options.description}<p class="muted small"><bdi>{options.description}</bdi></p>{/if}
      <RoomTerms {options} host={t('online-starts-you')} />
    </div>
    <button class="button danger" data-action="leave" onclick={() => send({ type: 'leave' })}>
      {t(hosting ? 'online-stop-hosting' : 'online-close-room')}
    </button>
  </section>
</Page>

<style>
  .row {
    gap: var(--space-3);
  }

  .about {
    display: grid;
    flex: 100 1 16rem;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding-inline: var(--space-1);
    overflow-wrap: anywhere;
  }

  .button {
    flex: 1 1 auto;
  }
</style>
