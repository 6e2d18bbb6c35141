<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { on } from 'svelte/events';
  import Empty from '../components/Empty.svelte';
  import Paced from '../components/Paced.svelte';
  import PageTurner from '../components/PageTurner.svelte';
  import { openNewGame } from '../game/open';
  import type { Query } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { startAtTop } from '../shell/focus';
  import Page from '../shell/Page.svelte';
  import { app } from '../state/app.svelte';
  import { navigation } from '../state/navigation.svelte';
  import Filters from './Filters.svelte';
  import GameTile from './GameTile.svelte';
  import { place } from './place.svelte';
  import { vocabulary } from './vocabulary';

  /** Until the first answer, the snapshot may hold a page that another screen asked for. */
  let isAnswered = $state(false);
  const found = $derived(isAnswered ? app.snapshot.library : null);
  const transfer = $derived(app.snapshot.transfer);
  const isEmpty = $derived(found?.total === 0 && found.deleted === 0);

  /** A transfer ends in a page of new tiles, which comes while the player may be doing anything. */
  let hasTransferred = $state(false);
  $effect(() => {
    if (transfer) hasTransferred = true;
  });

  const current = $derived(app.snapshot.game?.id);
  const words = $derived(vocabulary(place.since ?? Date.now(), current));
  const terms = $derived(place.search.trim() ? words.termsOf(place.search) : []);

  $effect(() => {
    const { shelf, search, page } = place;
    const query: Query = { shelf, search, page, ...(terms.length ? { terms } : {}) };
    untrack(() => void app.run('browse', { query }).then(() => (isAnswered = true)));
  });
  onDestroy(() => void app.run('browse', { query: null }));

  $effect(() => {
    if (found) place.since = found.since;
  });

  // The place can be scrolled to only once the tiles are there, and must not be noted before.
  const hasTiles = $derived(found !== null);
  $effect(() => {
    const main = document.querySelector('main');
    if (!hasTiles || !main) return;
    main.scrollTo(0, place.scroll);
    return on(main, 'scroll', () => (place.scroll = main.scrollTop));
  });

  function turnTo(wanted: number): void {
    place.page = wanted;
    startAtTop();
  }
</script>

<Page title={t('screen-library')}>
  {#snippet tools()}
    <button class="button quiet" data-action="studies" onclick={() => navigation.go('studies')}>
      {t('screen-studies')}
    </button>
    <button class="button" data-action="open" onclick={() => (navigation.sheet = { kind: 'open' })}>
      {t('open')}
    </button>
  {/snippet}

  {#if isEmpty && transfer}
    <p class="muted">{t(`transfer-${transfer.kind}`)}</p>
  {:else if isEmpty}
    {@render noGames()}
  {:else}
    <Filters />
    {#if found?.shelf === 'deleted'}<p class="muted small">{t('library-deleted-about')}</p>{/if}
    {#if !found}
      <p class="muted" role="status">{t('library-reading')}</p>
    {:else if found.shelf === 'deleted' && found.deleted === 0}
      <Empty title={t('library-no-match-title')} text={t('library-none-deleted')} />
    {:else if found.shelf !== 'deleted' && found.total === 0}
      {@render noGames()}
    {:else if found.matches === 0}
      <Empty title={t('library-no-match-title')} text={t('library-no-match-text')} />
    {:else}
      <ul>
        {#each found.games as listing (listing.summary.id)}
          <Paced atOnce={!hasTransferred}>
            <GameTile {listing} deleted={found.shelf === 'deleted'} />
          </Paced>
        {/each}
      </ul>
      <div class="pager">
        {#if found.pages > 1}
          <PageTurner page={found.page} pages={found.pages} onturn={turnTo} />
        {/if}
        <!-- The count rises throughout a transfer, which is too often to be read out. -->
        <span
          class="muted small"
          role={transfer ? undefined : 'status'}
          data-matches={found.matches}
        >
          {t('library-count', { count: found.matches })}
        </span>
      </div>
    {/if}
  {/if}
</Page>

{#snippet noGames()}
  <Empty title={t('library-empty-title')} text={t('library-empty-text')}>
    <button class="button primary" data-action="new-game" onclick={openNewGame}>
      {t('new-game')}
    </button>
  </Empty>
{/snippet}

<style>
  .quiet {
    padding-inline: var(--space-1);
  }

  [data-action='open'] {
    padding-inline: var(--space-3);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
    gap: var(--space-3);
  }

  @container screen (width >= 62rem) and (height >= 40rem) {
    ul {
      grid-template-columns: repeat(auto-fill, minmax(19rem, 1fr));
      gap: var(--space-4);
    }
  }

  .pager {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
  }
</style>
