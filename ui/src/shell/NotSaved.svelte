<!-- Stays across the top of every screen for as long as the disk refuses a write. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { t } from '../i18n/messages.svelte';
  import { explain } from '../i18n/words';
  import { app } from '../state/app.svelte';

  const saving = $derived(app.snapshot.saving);
</script>

{#if saving.state === 'failed'}
  <p class="tone-bad" role="alert" data-not-saved>
    <TriangleAlert size={16} />
    {t('not-saved', { cause: explain(saving.cause) })}
  </p>
{/if}

<style>
  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-3);
    font-size: var(--text-xs);
    font-weight: 800;
  }
</style>
