<!-- How far a restore, an opening or a backup has come. It is announced once, without its count. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Transfer } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { feedback } from '../state/feedback.svelte';

  let { transfer }: { transfer: Transfer } = $props();

  const kind = $derived(transfer.kind);
  $effect(() => {
    const id = `transfer-${kind}`;
    untrack(() => feedback.announce(t(id)));
  });
</script>

<p data-transfer={kind}>
  {t(`transfer-${kind}`)}
  {#if transfer.games}<span class="muted">
      {t('library-count', { count: transfer.games })}
    </span>{/if}
</p>

<style>
  p {
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--accent);
    border-left-width: 5px;
    border-radius: var(--radius);
    background: var(--surface);
    font-size: var(--text-s);
    font-weight: 700;
    font-variant-numeric: tabular-nums;
  }
</style>
