<script lang="ts">
  import Banner from '../coach/Banner.svelte';
  import { t } from '../i18n/messages.svelte';
  import Page from '../shell/Page.svelte';
  import { app } from '../state/app.svelte';
  import GameCard from './GameCard.svelte';
  import Resume from './Resume.svelte';

  const game = $derived(app.snapshot.game);
  const banner = $derived(app.snapshot.coach.banner);
</script>

<Page title="Inarow">
  <div class="top">
    {#if game && !game.outcome && game.moves.length}<Resume {game} />{/if}
    <div class="slot">
      {#if banner}<Banner {banner} />{:else}<p class="muted">{t('tagline')}</p>{/if}
    </div>
  </div>
  <div class="cards">
    <GameCard game="four" />
    <GameCard game="five" />
  </div>
</Page>

<style>
  .top {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: var(--space-2) var(--space-4);
  }

  /* As tall as the banner, which arrives a moment after the rest and must not move a button. */
  .slot {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-height: 62px;
  }

  p {
    align-self: center;
    padding: 0 var(--space-1);
  }
</style>
