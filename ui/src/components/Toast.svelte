<!--
  A short message. It leaves after `seconds`, unless the pointer or the focus is on it, or it has
  an offer that newer toasts keep out of view. Words that do not fit its lane open in a dialog.
-->
<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import X from '@lucide/svelte/icons/x';
  import { onMount } from 'svelte';
  import type { Attachment } from 'svelte/attachments';
  import { t } from '../i18n/messages.svelte';
  import { feedback } from '../state/feedback.svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    code: string;
    text: string;
    details?: string[];
    trouble?: boolean;
    /** Null stays until dismissed. */
    seconds: number | null;
    offer?: { action: string; label: string; take: () => unknown } | null;
    ondismiss: () => unknown;
  }

  let { code, text, details = [], trouble = false, seconds, offer, ondismiss }: Props = $props();
  let held = $state(false);
  let isInView = $state(true);
  let isOpen = $state(false);
  let room = $state(0);
  let needed = $state(0);
  const lifetime = $derived(held || isOpen || (offer && !isInView) ? null : seconds);

  // Screen readers speak only the changes within a live region that was there before.
  onMount(() => feedback.announce([text, ...details].join(' ')));

  $effect(() => {
    if (lifetime === null) return;
    const timer = setTimeout(() => ondismiss(), lifetime * 1000);
    return () => clearTimeout(timer);
  });

  const watchView: Attachment = (toast) => {
    const observer = new IntersectionObserver(
      (entries) => (isInView = (entries.at(-1)?.intersectionRatio ?? 1) >= 0.5),
      { threshold: 0.5 },
    );
    observer.observe(toast);
    return () => observer.disconnect();
  };
</script>

{#snippet words()}
  <p>{text}</p>
  {#each details as detail, index (index)}<p class="detail">{detail}</p>{/each}
{/snippet}

<div
  class={['toast', { trouble }]}
  role="group"
  data-notice={code}
  onpointerenter={() => (held = true)}
  onpointerleave={() => (held = false)}
  onfocusin={() => (held = true)}
  onfocusout={() => (held = false)}
  {@attach watchView}
>
  <div class="words" bind:clientHeight={room}>
    <div bind:clientHeight={needed}>{@render words()}</div>
    {#if needed > room + 1}
      <button
        class="more"
        data-action="read-notice"
        aria-label={t('notice-read')}
        onclick={() => (isOpen = true)}
      >
        <Ellipsis size={18} />
      </button>
    {/if}
  </div>
  {#if offer}
    <button class="button" data-action={offer.action} onclick={offer.take}>{offer.label}</button>
  {/if}
  <button class="icon-button" data-action="dismiss" aria-label={t('dismiss')} onclick={ondismiss}>
    <X size={18} />
  </button>
  {#if isOpen}
    <Dialog title={t('notice')} onclose={() => (isOpen = false)}>{@render words()}</Dialog>
  {/if}
</div>

<style>
  .toast {
    --fill: var(--accent-soft);
    --ink: var(--accent);
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: flex-end;
    padding-left: var(--space-3);
    border: 1px solid var(--ink);
    border-radius: var(--radius);
    background: var(--fill);
    font-size: var(--text-s);
    animation: appear 160ms ease-out;
  }

  .trouble {
    --fill: var(--bad-soft);
    --ink: var(--bad);
  }

  /* With large text the buttons go below. */
  .words {
    position: relative;
    display: grid;
    flex: 1 1 6.5rem;
    align-items: center;
    min-height: var(--target);
    max-height: calc(var(--lane-height) - 2px);
    overflow: hidden;
    font-weight: 700;
  }

  .words > div {
    padding: var(--space-2) 0;
  }

  p {
    overflow-wrap: anywhere;
  }

  .detail {
    font-weight: 600;
  }

  .button {
    padding: 0 var(--space-2);
    background: none;
    color: var(--ink);
    font-weight: 900;
  }

  .more {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: end;
    width: 100%;
    outline-offset: -3px;
  }

  .more :global(svg) {
    box-sizing: content-box;
    padding-left: var(--space-4);
    background: linear-gradient(90deg, transparent, var(--fill) 40%);
    color: var(--ink);
  }

  /* A strip has room for three small lines, or two larger ones. */
  :global([data-lane='strip']) .toast {
    flex-wrap: nowrap;
  }

  :global([data-lane='strip']) .words,
  :global([data-lane='strip']) .button {
    font-size: min(var(--text-s), 20px);
    line-height: 1.14;
  }

  :global([data-lane='strip']) .words {
    flex-basis: 0;
  }

  :global([data-lane='strip']) .words > div {
    padding: 0;
  }

  :global([data-lane='strip']) .button {
    max-width: 40%;
    font-size: min(var(--text-s), 16px);
  }

  @keyframes appear {
    from {
      transform: scale(0.96);
    }
  }
</style>
