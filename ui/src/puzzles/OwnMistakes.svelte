<!-- The puzzles made from the player's own mistakes. -->
<script lang="ts">
  import Target from '@lucide/svelte/icons/target';
  import { openPuzzle } from '../coach/focus.svelte';
  import { t } from '../i18n/messages.svelte';
  import { dateText } from '../i18n/words';
  import { app } from '../state/app.svelte';
  import { navigation } from '../state/navigation.svelte';

  const overview = $derived(app.snapshot.coach.overview);
</script>

{#if overview}
  <section class="card own">
    <span class="icon"><Target size={28} /></span>
    <div class="words">
      <h2>{t('practice-mistakes')}</h2>
      <p class="muted small" data-due={overview.due}>
        {#if overview.due}
          {t('banner-mistakes-due', { count: overview.due })}
        {:else if overview.nextDue}
          {t('practice-next-due', { date: dateText(overview.nextDue) })}
        {:else}
          {t('practice-no-mistakes')}
        {/if}
      </p>
    </div>
    {#if overview.due}
      <button
        class="button primary"
        data-action="practise-mistakes"
        onclick={() => openPuzzle('mistakes')}
      >
        {t('banner-go-mistakes-due')}
      </button>
    {:else}
      <button class="button" data-action="find-game" onclick={() => navigation.go('library')}>
        {t('practice-find-game')}
      </button>
    {/if}
  </section>
{/if}

<style>
  .own {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-3);
  }

  .icon {
    display: flex;
    padding: var(--space-3);
    border-radius: var(--space-4);
    background: var(--accent-soft);
    color: var(--accent);
  }

  .words {
    flex: 100 1 10rem;
    min-width: 0;
  }

  .button {
    flex: 1 1 auto;
  }
</style>
