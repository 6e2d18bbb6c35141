<script lang="ts">
  import Banner from '../coach/Banner.svelte';
  import { t } from '../i18n/messages.svelte';
  import WaitingGames from '../message/WaitingGames.svelte';
  import { starsOf } from '../opponents/ladder';
  import Star from '../opponents/Star.svelte';
  import Stars from '../opponents/Stars.svelte';
  import Page from '../shell/Page.svelte';
  import { app } from '../state/app.svelte';
  import GameCard from './GameCard.svelte';
  import Recent from './Recent.svelte';
  import Resume from './Resume.svelte';

  const game = $derived(app.snapshot.game);
  const isWaiting = $derived(app.snapshot.message.waiting.some(({ id }) => id === game?.id));
  const unfinished = $derived(
    game && !game.outcome && game.moves.length && !isWaiting ? game : null,
  );
  const { banner, overview } = $derived(app.snapshot.coach);
</script>

<Page title="Inarow">
  {#snippet tools()}
    {#if overview}
      <span class="total" title={t('stars-about')}>
        <Stars count={starsOf(...overview.games)} />
      </span>
    {/if}
  {/snippet}
  <WaitingGames />
  <div class="top">
    {#if unfinished}<Resume game={unfinished} />{/if}
    <div class={['slot', { second: unfinished, idle: !banner }]}>
      {#if banner}<Banner {banner} />{:else}<p class="tagline muted">{t('tagline')}</p>{/if}
    </div>
  </div>
  <div class={['games', { first: !game }]}>
    <GameCard game="four" />
    <GameCard game="five" />
  </div>
  <div class="rest stack">
    <Recent except={unfinished?.id} />
    <p class="about muted small"><Star /> {t('stars-about')}</p>
  </div>
</Page>

<style>
  .total {
    display: flex;
    padding: var(--space-1) var(--space-3);
    border-radius: var(--radius-l);
    background: var(--surface);
    box-shadow: var(--shadow);
    font-size: var(--text-l);
  }

  .top {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--space-4);
  }

  /* As tall as the banner, which arrives a moment after the rest and must not move a button. */
  .slot {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-height: 62px;
  }

  .tagline {
    align-self: center;
    padding: 0 var(--space-1);
  }

  .games {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
  }

  .rest {
    order: 2;
  }

  .about {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
  }

  /* A phone has room for one thing above the games, so the banner gives way to the game in progress. */
  @container screen (width < 44rem) {
    .top {
      display: contents;
    }

    .second {
      order: 1;
    }

    .second.idle {
      display: none;
    }
  }

  /* The last pixels let a ladder's eight steps be a finger wide each. */
  @container screen (360px <= width < 376px) {
    .games {
      margin-inline: calc(-1 * var(--space-2));
    }
  }

  @container screen (width >= 60rem) {
    .games {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      min-height: min(100cqh - 22rem + var(--spare), 56rem, 48cqw);
      --spare: 0px;
    }

    /* Before the first game, the cards take the room of the recent ones. */
    .first {
      --spare: 6rem;
    }

    .tagline {
      font-size: var(--text-l);
    }
  }
</style>
