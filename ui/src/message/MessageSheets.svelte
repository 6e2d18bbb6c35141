<!-- The dialogs of links and of games by message that more than one screen opens. -->
<script lang="ts">
  import { t } from '../i18n/messages.svelte';
  import { app } from '../state/app.svelte';
  import { navigation } from '../state/navigation.svelte';
  import DoubtDialog from './DoubtDialog.svelte';
  import InviteDialog from './InviteDialog.svelte';
  import PasteDialog from './PasteDialog.svelte';
  import SendDialog from './SendDialog.svelte';
  import ShareDialog from './ShareDialog.svelte';

  const kind = $derived(navigation.sheet?.kind);
  const { game, message } = $derived(app.snapshot);
  const onclose = (): void => navigation.close();
</script>

{#if message.doubt}
  <DoubtDialog doubt={message.doubt} />
{:else if kind === 'invite'}
  <InviteDialog {onclose} />
{:else if kind === 'paste-link'}
  <PasteDialog {onclose} />
{:else if kind === 'send-link' && game && message.game?.link}
  <SendDialog {game} message={message.game} link={message.game.link} {onclose} />
{:else if kind === 'share-position' && message.shared}
  <ShareDialog
    title={t('message-share')}
    words={t('message-text-position')}
    link={message.shared}
    eager
    {onclose}
  />
{/if}
