<!-- A room with one player: how a friend gets in, or that an opponent is being looked for. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Empty from '../../components/Empty.svelte';
  import type { RoomLink, RoomView } from '../../generated/types';
  import { t } from '../../i18n/messages.svelte';
  import Page from '../../shell/Page.svelte';
  import { feedback } from '../../state/feedback.svelte';
  import type { Send } from '../room/situation';
  import Invitation from './Invitation.svelte';
  import RoomTerms from './RoomTerms.svelte';

  interface Props {
    room: RoomView;
    links: RoomLink[];
    up: boolean;
    hosting?: boolean;
    send: Send;
    before?: Snippet;
  }

  let { room, links, up, hosting = false, send, before }: Props = $props();
  const { code, options } = $derived(room.state);
  const isPairing = $derived(room.extras.origin === 'pairing');
  const status = $derived(t(up ? 'online-waiting' : 'online-away'));
  const closing = $derived(hosting ? 'online-stop-hosting' : 'online-close-room');

  $effect(() => feedback.announce(status));
</script>

<Page title={t(isPairing ? 'pairing-title' : 'online-invite')} narrow {before}>
  <section class="card" data-pairing={isPairing || undefined}>
    {#if isPairing}
      <Empty title={t('pairing-looking')} text={t('pairing-about')} />
    {:else}
      <Invitation {code} {links} {hosting} />
    {/if}
  </section>
  <section class="row">
    <div class="about">
      {#if !isPairing || !up}<h2 data-waiting>{status}</h2>{/if}
      {#if options.title}<p><bdi>{options.title}</bdi></p>{/if}
      {#if options.description}<p class="muted small"><bdi>{options.description}</bdi></p>{/if}
      <RoomTerms {options} host={t('online-starts-you')} />
    </div>
    <button class="button danger" data-action="leave" onclick={() => send({ type: 'leave' })}>
      {t(isPairing ? 'cancel' : closing)}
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
