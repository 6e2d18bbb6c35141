<!-- Takes a friend's message, with a link or a code somewhere in it. -->
<script lang="ts">
  import Dialog from '../components/Dialog.svelte';
  import { t } from '../i18n/messages.svelte';
  import { explain } from '../i18n/words';
  import { app } from '../state/app.svelte';
  import { navigation } from '../state/navigation.svelte';

  let { onclose }: { onclose: () => void } = $props();
  let text = $state('');
  let error = $state<string | null>(null);

  async function open(): Promise<void> {
    const refusal = await app.attempt('open_link', { text });
    if (refusal) error = explain(refusal);
    else navigation.go('game');
  }

  /** Pasting is all that there is to do here, so it opens the link at once. */
  function onpaste(event: ClipboardEvent): void {
    event.preventDefault();
    text = event.clipboardData?.getData('text/plain') ?? '';
    void open();
  }
</script>

<Dialog title={t('message-paste-title')} {onclose} onsubmit={open} {error}>
  <label class="field">
    <span>{t('message-paste-label')}</span>
    <textarea
      class="input"
      name="link"
      rows="3"
      spellcheck="false"
      autocapitalize="off"
      data-autofocus
      {onpaste}
      bind:value={text}></textarea>
  </label>
  {#snippet footer()}
    <button class="button primary" data-action="open-link">{t('message-open')}</button>
  {/snippet}
</Dialog>

<style>
  textarea {
    resize: none;
  }

  button {
    flex: 1;
  }
</style>
