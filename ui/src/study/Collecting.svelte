<!-- How far a database has come, and the way to stop it. It is announced once, without its count. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Collecting } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { app } from '../state/app.svelte';
  import { feedback } from '../state/feedback.svelte';

  let { collecting }: { collecting: Collecting } = $props();
  const { title, games, percent } = $derived(collecting);

  onMount(() => feedback.announce(t('collecting', { title })));
</script>

<div class="collecting" data-collecting={games}>
  <div>
    <p class="clip">
      {t('collecting', { title })}
      <span class="muted">{t('library-count', { count: games })}</span>
    </p>
    <span class="meter"><span style:width="{percent}%"></span></span>
  </div>
  <button class="button" data-action="stop-import" onclick={() => app.run('study_stop_import', {})}>
    {t('collecting-stop')}
  </button>
</div>

<style>
  .collecting {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-3);
    padding: 2px 2px 2px var(--space-3);
    border: 1px solid var(--accent);
    border-left-width: 5px;
    border-radius: var(--radius);
    background: var(--surface);
    font-size: var(--text-s);
    font-weight: 700;
    font-variant-numeric: tabular-nums;
  }

  p {
    margin-bottom: var(--space-1);
  }
</style>
