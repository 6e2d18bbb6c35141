<!-- Asks before a large branch goes, since Undo does not outlast the app. -->
<script lang="ts">
  import CancelButton from '../components/CancelButton.svelte';
  import Dialog from '../components/Dialog.svelte';
  import { t } from '../i18n/messages.svelte';

  /** The back end counts no further. */
  const MOST_COUNTED = 1000;

  interface Props {
    count: number;
    oncut: () => unknown;
    onclose: () => void;
  }

  let { count, oncut, onclose }: Props = $props();
</script>

<Dialog title={t('study-cut')} {onclose} onsubmit={oncut}>
  <p>{t(count < MOST_COUNTED ? 'study-cut-text' : 'study-cut-many', { count })}</p>
  <p class="muted small">{t('study-cut-undo')}</p>
  {#snippet footer()}
    <CancelButton label={t('cancel')} onclick={onclose} />
    <button class="button danger" data-action="confirm">{t('delete')}</button>
  {/snippet}
</Dialog>
