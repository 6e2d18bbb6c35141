<!-- Stays across the top of every screen for as long as the browser keeps no games. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { t } from '../i18n/messages.svelte';
  import { explain } from '../i18n/words';
  import { app } from '../state/app.svelte';
  import { browser } from './state.svelte';

  const text = $derived.by(() => {
    const { saving } = app.snapshot;
    if (browser.storage === 'refused') return t('browser-storage-refused');
    if (saving.state !== 'failed') return null;
    if (saving.cause.code === 'disk-full') return t('browser-storage-full');
    return t('not-saved', { cause: explain(saving.cause) });
  });
</script>

{#if text}
  <div class="tone-bad" role="alert" data-not-saved>
    <TriangleAlert size={16} />
    <p>{text}</p>
    <button class="button quiet" data-action="rescue" onclick={() => app.run('back_up', {})}>
      {t('back-up')}
    </button>
  </div>
{/if}

<style>
  /* Large text must leave the board its room. */
  div {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    padding-left: var(--space-3);
    font-size: min(var(--text-xs), 16px);
    font-weight: 800;
    line-height: 1.2;
  }

  p {
    padding-block: var(--space-1);
  }

  button {
    flex: none;
    max-width: 35%;
    padding-inline: var(--space-3);
    color: inherit;
    text-decoration: underline;
  }
</style>
