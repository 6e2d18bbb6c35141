<!-- Asks for the name of a game. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { MAX_NAME_CHARS, type AppError } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { explain } from '../i18n/words';
  import Dialog from './Dialog.svelte';

  interface Props {
    heading: string;
    initial: string;
    note?: string;
    confirm: string;
    onconfirm: (title: string) => Promise<AppError | null>;
    onclose: () => void;
  }

  let { heading, initial, note, confirm, onconfirm, onclose }: Props = $props();
  let title = $state(untrack(() => [...initial].slice(0, MAX_NAME_CHARS).join('')));
  let error = $state<string | null>(null);
  let sending = false;

  async function submit(): Promise<void> {
    if (sending) return;
    sending = true;
    const refusal = await onconfirm(title);
    sending = false;
    if (refusal) error = explain(refusal);
    else onclose();
  }
</script>

<Dialog title={heading} {onclose} onsubmit={submit} {error}>
  <label class="field">
    <span>{t('game-title')}</span>
    <input
      class="input"
      name="title"
      maxlength={MAX_NAME_CHARS}
      autocomplete="off"
      data-autofocus
      bind:value={title}
    />
  </label>
  {#if note}<p class="muted small">{note}</p>{/if}
  {#snippet footer()}
    <button type="button" class="button quiet" data-action="cancel" onclick={onclose}>
      {t('cancel')}
    </button>
    <button class="button primary" data-action="confirm">{confirm}</button>
  {/snippet}
</Dialog>
