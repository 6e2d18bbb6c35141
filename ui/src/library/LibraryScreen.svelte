<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import FileInput from '@lucide/svelte/icons/file-input';
  import { onDestroy, untrack } from 'svelte';
  import Empty from '../components/Empty.svelte';
  import IconButton from '../components/IconButton.svelte';
  import Segmented from '../components/Segmented.svelte';
  import { openNewGame } from '../game/open-new-game';
  import { MAX_NAME_CHARS, type Shelf } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { startAtTop } from '../shell/focus';
  import Page from '../shell/Page.svelte';
  import { app } from '../state/app.svelte';
  import { navigation } from '../state/navigation.svelte';
  import GameTile from './GameTile.svelte';

  const SHELVES: readonly Shelf[] = ['all', 'saved', 'unfinished', 'finished'];

  let shelf = $state<Shelf>('all');
  let search = $state('');
  let page = $state(0);
  const found = $derived(app.snapshot.library);
  const transfer = $derived(app.snapshot.transfer);

  $effect(() => {
    const query = { shelf, search, page };
    untrack(() => void app.run('browse', { query }));
  });
  onDestroy(() => void app.run('browse', { query: null }));

  function turnTo(wanted: number): void {
    page = wanted;
    startAtTop();
  }
</script>

<Page title={t('screen-library')}>
  {#snippet tools()}
    <button class="button" data-action="open" onclick={() => (navigation.sheet = { kind: 'open' })}>
      <FileInput size={20} />
      {t('open')}
    </button>
  {/snippet}

  {#if found?.total === 0 && transfer}
    <p class="muted">{t(`transfer-${transfer.kind}`)}</p>
  {:else if found?.total === 0}
    <Empty title={t('library-empty-title')} text={t('library-empty-text')}>
      <button class="button primary" data-action="new-game" onclick={openNewGame}>
        {t('new-game')}
      </button>
    </Empty>
  {:else}
    <div class="filters">
      <Segmented
        label={t('library-shelf')}
        hideLabel
        name="shelf"
        options={SHELVES.map((value) => ({ value, label: t(`shelf-${value}`) }))}
        value={shelf}
        onchange={(value) => ([shelf, page] = [value, 0])}
      />
      <input
        class="input"
        type="search"
        name="search"
        maxlength={MAX_NAME_CHARS}
        aria-label={t('library-search')}
        placeholder={t('library-search')}
        bind:value={search}
        oninput={() => (page = 0)}
      />
    </div>
    {#if !found}
      <p class="muted" role="status">{t('library-reading')}</p>
    {:else if found.matches === 0}
      <Empty title={t('library-no-match-title')} text={t('library-no-match-text')} />
    {:else}
      <ul>
        {#each found.games as listing (listing.summary.id)}<GameTile {listing} />{/each}
      </ul>
      <div class="pager">
        {#if found.pages > 1}
          <IconButton
            action="previous-page"
            label={t('page-previous')}
            icon={ChevronLeft}
            disabled={found.page === 0}
            onclick={() => turnTo(found.page - 1)}
          />
          <span>{t('page-of', { page: found.page + 1, pages: found.pages })}</span>
          <IconButton
            action="next-page"
            label={t('page-next')}
            icon={ChevronRight}
            disabled={found.page + 1 === found.pages}
            onclick={() => turnTo(found.page + 1)}
          />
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

<style>
  .filters,
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(22rem, 100%), 1fr));
    gap: var(--space-3);
  }

  .pager {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
  }
</style>
