<script lang="ts">
  import { t } from '../i18n/messages.svelte';
  import Page from '../shell/Page.svelte';
  import { app } from '../state/app.svelte';
  import GameCard from './GameCard.svelte';
  import Resume from './Resume.svelte';

  const game = $derived(app.snapshot.game);
</script>

<Page title="Inarow">
  {#if game && !game.outcome && game.moves.length}
    <Resume {game} />
  {:else}
    <p class="muted">{t('tagline')}</p>
  {/if}
  <div class="games">
    <GameCard game="four" />
    <GameCard game="five" />
  </div>
</Page>

<style>
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    gap: var(--space-4);
  }
</style>
