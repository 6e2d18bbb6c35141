<script lang="ts">
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import Flag from '@lucide/svelte/icons/flag';
  import Link from '@lucide/svelte/icons/link';
  import Undo from '@lucide/svelte/icons/undo-2';
  import ActionButton from '../components/ActionButton.svelte';
  import CancelButton from '../components/CancelButton.svelte';
  import Dialog from '../components/Dialog.svelte';
  import PassButton from '../game/PassButton.svelte';
  import type { MessageGame, PlayView } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { explain } from '../i18n/words';
  import { app } from '../state/app.svelte';
  import { navigation } from '../state/navigation.svelte';
  import { friendName } from './words';

  let { game, message }: { game: PlayView; message: MessageGame } = $props();

  const id = $derived(game.id);
  /** The question goes when another game takes the board. */
  let isResigning = $derived(!id);
  const whyNotResign = $derived.by(() => {
    if (game.outcome) return t('error-game-over');
    return message.answered ? null : t('error-not-answered');
  });

  function resign(): void {
    isResigning = false;
    void app.run('message_resign', {});
  }
</script>

<ActionButton
  action="undo"
  icon={Undo}
  label={t('undo')}
  why={game.unavailable.undo && explain(game.unavailable.undo)}
  onclick={() => app.run('undo', {})}
/>
<ActionButton
  action="show-link"
  icon={Link}
  label={t('message-link')}
  why={message.link ? null : t(game.outcome ? 'error-game-over' : 'message-move-first')}
  onclick={() => (navigation.sheet = { kind: 'show-link' })}
/>
<ActionButton
  action="paste-link"
  icon={ClipboardPaste}
  label={t('message-paste')}
  onclick={() => (navigation.sheet = { kind: 'paste-link' })}
/>
<PassButton {game} />
<ActionButton
  action="resign"
  icon={Flag}
  label={t('online-resign')}
  why={whyNotResign}
  onclick={() => (isResigning = true)}
/>

{#if isResigning}
  {const onclose = (): void => void (isResigning = false)}
  <Dialog title={t('online-resign-title')} {onclose} onsubmit={resign}>
    <p>{t('online-resign-text', { name: friendName(game.players) })}</p>
    {#snippet footer()}
      <CancelButton label={t('cancel')} onclick={onclose} />
      <button class="button danger" data-action="confirm">{t('online-resign')}</button>
    {/snippet}
  </Dialog>
{/if}
