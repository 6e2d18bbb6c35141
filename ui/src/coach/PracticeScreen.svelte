<script lang="ts">
  import { t } from '../i18n/messages.svelte';
  import OwnMistakes from '../puzzles/OwnMistakes.svelte';
  import PuzzleHub from '../puzzles/PuzzleHub.svelte';
  import Page from '../shell/Page.svelte';
  import { app } from '../state/app.svelte';

  const overview = $derived(app.snapshot.coach.overview);
</script>

<Page title={t('screen-practice')}>
  {#if overview}
    <OwnMistakes />
    <div class="cards">
      {#each overview.games as { game } (game)}<PuzzleHub {game} />{/each}
    </div>
  {:else}
    <p class="muted" role="status">{t('library-reading')}</p>
  {/if}
</Page>
