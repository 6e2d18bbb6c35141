<!-- A modal form, open for as long as it is mounted. Its footer stays in view above a keyboard. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { t } from '../i18n/messages.svelte';
  import Announcer from './Announcer.svelte';
  import { modal } from './modal';

  interface Props {
    title: string;
    onclose: () => void;
    onsubmit?: () => void;
    /** Why the last submission was refused. */
    error?: string | null;
    children: Snippet;
    footer?: Snippet;
  }

  let { title, onclose, onsubmit = onclose, error = null, children, footer }: Props = $props();
  const id = $props.id();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onsubmit();
  }
</script>

<dialog aria-labelledby={id} {@attach modal(() => onclose())}>
  <form onsubmit={submit}>
    <header>
      <h2 {id}>{title}</h2>
      <button
        type="button"
        class="icon-button"
        data-action="close"
        aria-label={t('close')}
        onclick={onclose}
      >
        <X />
      </button>
    </header>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (text alone must scroll by keyboard too) -->
    <div class="body stack" tabindex={footer ? undefined : 0}>{@render children()}</div>
    {#if error}<p class="message tone-bad" role="alert">{error}</p>{/if}
    {#if footer}<footer class="row">{@render footer()}</footer>{/if}
  </form>
  <Announcer />
</dialog>

<style>
  /* It lies within what the notch, the home bar and a keyboard leave of the window. */
  dialog {
    inset: var(--inset-top) var(--inset-right) var(--inset-bottom) var(--inset-left);
    width: min(30rem, 100% - var(--inset-left) - var(--inset-right) - 2 * var(--space-2));
    max-width: none;
    max-height: none;
    margin: auto;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--surface);
    color: inherit;
    font-size: var(--text-m);
    animation: rise 160ms ease-out;
  }

  dialog::backdrop {
    background: rgb(8 11 24 / 0.55);
  }

  /* Where large text leaves the body too little room, the whole form scrolls. */
  form {
    display: flex;
    flex-direction: column;
    max-height: calc(
      min(var(--visible-height, 100dvh), 100dvh - var(--inset-bottom)) - var(--inset-top) - 2 *
        var(--space-2)
    );
    overflow: hidden auto;
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: var(--space-2) var(--space-2) 0 var(--space-4);
  }

  h2 {
    min-width: 0;
  }

  /* A row with a least height of its own would otherwise be squeezed down to that. */
  .body {
    grid-auto-rows: max-content;
    min-height: 72px;
    padding: var(--space-2) var(--space-4) var(--space-4);
    overflow-y: auto;
    outline-offset: -6px;
  }

  .message {
    margin: 0 var(--space-4) var(--space-3);
  }

  footer {
    justify-content: flex-end;
    padding: var(--space-3) var(--space-4);
    border-top: 1px solid var(--line);
  }

  /* A phone's keyboard rises from below, so the dialog keeps to the top. */
  @media (pointer: coarse) {
    dialog {
      margin-top: var(--space-2);
    }
  }

  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(12px);
    }
  }
</style>
