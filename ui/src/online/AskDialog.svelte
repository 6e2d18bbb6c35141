<!-- A form that a server answers. It closes once the answer is yes. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from '../components/Dialog.svelte';
  import { t } from '../i18n/messages.svelte';

  interface Props {
    title: string;
    confirm: string;
    danger?: boolean;
    /** Gives back what went wrong. */
    onconfirm: () => Promise<string | null>;
    onclose: () => void;
    children: Snippet;
  }

  let { title, confirm, danger = false, onconfirm, onclose, children }: Props = $props();
  let error = $state<string | null>(null);
  let busy = $state(false);

  async function submit(): Promise<void> {
    if (busy) return;
    [busy, error] = [true, null];
    error = await onconfirm();
    busy = false;
    if (!error) onclose();
  }
</script>

<Dialog {title} {onclose} onsubmit={submit} {error}>
  {@render children()}
  {#snippet footer()}
    <button
      class={['button', danger ? 'danger' : 'primary']}
      data-action="confirm"
      data-autofocus
      aria-disabled={busy}
    >
      {busy ? t('online-connecting') : confirm}
    </button>
  {/snippet}
</Dialog>

<style>
  button {
    flex: 1;
  }
</style>
