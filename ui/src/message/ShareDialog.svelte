<!-- A few words and a link, to share or to copy. They stay in view for copying by hand. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Send from '@lucide/svelte/icons/send';
  import { onMount, type Snippet } from 'svelte';
  import Dialog from '../components/Dialog.svelte';
  import { t } from '../i18n/messages.svelte';
  import { canShare, copy, share, type Handover } from '../shell/handover';
  import { app } from '../state/app.svelte';

  interface Props {
    title: string;
    words: string;
    link: string;
    /** Shares as it opens, since the tap that opened it asked for that. */
    eager?: boolean;
    /** Waits for any change that the link has yet to show. */
    prepare?: () => Promise<unknown>;
    /** The text has left the app. */
    onsent?: () => unknown;
    onclose: () => void;
    children?: Snippet;
  }

  let { title, words, link, eager = false, prepare, onsent, onclose, children }: Props = $props();

  const isCode = $derived(!app.snapshot.message.address);
  const lead = $derived(
    isCode ? t('sentences', { one: words, two: t('message-code-how') }) : words,
  );
  let shown = $state<HTMLElement>();
  let handover = $state<Handover | null>(null);

  function note(result: Handover): void {
    handover = result;
    if (result === 'shared' || result === 'copied') onsent?.();
    if (result === 'shared') onclose();
  }

  async function hand(way: typeof share): Promise<void> {
    if (prepare) await prepare();
    note(await way(`${lead} ${link}`, shown));
  }

  onMount(() => {
    if (eager) void hand(share);
  });

  const isDone = $derived(handover === 'copied');
</script>

<Dialog {title} {onclose} onsubmit={() => (isDone ? onclose() : hand(share))}>
  {@render children?.()}
  <p class="bubble selectable" bind:this={shown} oncopy={() => note('copied')}>
    {lead}
    <span dir="ltr" data-message-link>{link}</span>
  </p>
  <p
    class={['message', isDone ? 'tone-good' : handover === 'failed' ? 'tone-warn' : 'muted']}
    role="status"
    data-handover={handover}
  >
    {t(isDone ? 'message-copied' : handover === 'failed' ? 'message-copy-by-hand' : 'message-how')}
  </p>
  {#snippet footer()}
    {#if canShare() || isDone}
      <button type="button" class="button" data-action="copy" onclick={() => hand(copy)}>
        <Copy size={20} />{t('message-copy')}
      </button>
    {/if}
    <button class="button primary" data-action={isDone ? 'done' : 'share'} data-autofocus>
      {#if isDone}
        {t('message-done')}
      {:else if canShare()}
        <Send size={20} />{t('message-send')}
      {:else}
        <Copy size={20} />{t('message-copy')}
      {/if}
    </button>
  {/snippet}
</Dialog>

<style>
  .bubble {
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius-l) var(--radius-l) var(--space-1);
    background: var(--accent-soft);
    overflow-wrap: anywhere;
    -webkit-user-select: all;
    user-select: all;
  }

  span {
    display: block;
    margin-top: var(--space-1);
    color: var(--accent);
    font-size: var(--text-s);
    font-weight: 700;
    word-break: break-all;
  }

  /* Two lines, so that the buttons stay where they are when it changes. */
  .message {
    display: grid;
    align-items: center;
    min-height: calc(2.8em + 2 * var(--space-2));
  }

  .primary {
    flex: 1;
  }
</style>
