<!-- A short message. It leaves after `seconds`, unless the pointer or the focus is on it. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { onMount } from 'svelte';
  import { t } from '../i18n/messages.svelte';
  import { feedback } from '../state/feedback.svelte';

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
  const lifetime = $derived(held ? null : seconds);

  // Screen readers speak only the changes within a live region that was there before.
  onMount(() => feedback.announce([text, ...details].join(' ')));

  $effect(() => {
    if (lifetime === null) return;
    const timer = setTimeout(() => ondismiss(), lifetime * 1000);
    return () => clearTimeout(timer);
  });
</script>

<div
  class={['toast', { trouble }]}
  role="group"
  data-notice={code}
  onpointerenter={() => (held = true)}
  onpointerleave={() => (held = false)}
  onfocusin={() => (held = true)}
  onfocusout={() => (held = false)}
>
  <div class="words">
    <p>{text}</p>
    {#each details as detail, index (index)}<p class="detail">{detail}</p>{/each}
  </div>
  {#if offer}
    <button class="button quiet" data-action={offer.action} onclick={offer.take}>
      {offer.label}
    </button>
  {/if}
  <button class="icon-button" data-action="dismiss" aria-label={t('dismiss')} onclick={ondismiss}>
    <X size={18} />
  </button>
</div>

<style>
  .toast {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: flex-end;
    padding-left: var(--space-3);
    border: 1px solid var(--accent);
    border-left-width: 5px;
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: 0 3px 0 rgb(8 11 24 / 0.2);
    font-size: var(--text-s);
    pointer-events: auto;
    animation: appear 160ms ease-out;
  }

  .trouble {
    border-color: var(--bad);
  }

  /* With large text the buttons go below. */
  .words {
    flex: 1 1 6.5rem;
    padding: var(--space-2) 0;
    font-weight: 700;
    overflow-wrap: anywhere;
  }

  .detail {
    color: var(--muted);
    font-weight: 600;
  }

  .button {
    padding: 0 var(--space-2);
  }

  @keyframes appear {
    from {
      transform: translateY(-8px);
    }
  }
</style>
