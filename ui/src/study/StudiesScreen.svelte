<!-- The Library's studies and collections. -->
<script lang="ts">
  import Database from '@lucide/svelte/icons/database';
  import FileInput from '@lucide/svelte/icons/file-input';
  import Plus from '@lucide/svelte/icons/plus';
  import BoardArt from '../board/BoardArt.svelte';
  import Empty from '../components/Empty.svelte';
  import PageTurner from '../components/PageTurner.svelte';
  import type { CollectionTile, StudyTile } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { dateText, variantName } from '../i18n/words';
  import { startAtTop } from '../shell/focus';
  import Page from '../shell/Page.svelte';
  import { app } from '../state/app.svelte';
  import { navigation } from '../state/navigation.svelte';
  import { studyTitle } from './describe';
  import { desk } from './desk.svelte';
  import ExportStudyDialog from './ExportStudyDialog.svelte';
  import NewStudyDialog from './NewStudyDialog.svelte';
  import { openStudy } from './open.svelte';
  import ShelfTile from './ShelfTile.svelte';

  const { shelf, collections } = $derived(app.snapshot.study);
  let isStarting = $state(false);
  let exported = $state.raw<StudyTile | null>(null);

  function explore({ id, variant }: CollectionTile): void {
    [desk.tab, desk.collection] = ['explorer', id];
    void openStudy('study_new', { variant, title: '' });
  }

  function turnTo(page: number): void {
    void app.run('study_page', { page });
    startAtTop();
  }
</script>

<Page title={t('screen-studies')}>
  {#snippet tools()}
    <button class="button quiet" data-action="games" onclick={() => navigation.go('library')}>
      {t('explorer-games')}
    </button>
  {/snippet}

  <div class="row">
    <button class="button primary" data-action="new-study" onclick={() => (isStarting = true)}>
      <Plus size={20} />
      {t('study-new')}
    </button>
    <button class="button" data-action="open" onclick={() => (navigation.sheet = { kind: 'open' })}>
      <FileInput size={20} />
      {t('open')}
    </button>
  </div>

  {#if !shelf || !collections}
    <p class="muted" role="status">{t('studies-reading')}</p>
  {:else if shelf.studies.length + collections.length === 0}
    <Empty title={t('studies-empty-title')} text={t('studies-empty-text')} />
  {:else}
    <ul>
      {#each shelf.studies as study (study.id)}
        {const { id, board, size, updated } = $derived(study)}
        <ShelfTile
          kind="study"
          {id}
          title={studyTitle(study)}
          facts={[
            `${variantName(board.variant)} · ${t('move-count', { count: size })}`,
            dateText(updated),
          ]}
          onopen={() => openStudy('study_open', { id })}
          onexport={() => (exported = study)}
        >
          <BoardArt view={board} plain />
        </ShelfTile>
      {/each}
    </ul>
    {#if shelf.pages > 1}
      <div class="row pager">
        <PageTurner page={shelf.page} pages={shelf.pages} onturn={turnTo} />
      </div>
    {/if}
    {#if collections.length}
      <div>
        <h2>{t('collections')}</h2>
        <p class="muted small">{t('collections-about')}</p>
      </div>
      <ul>
        {#each collections as collection (collection.id)}
          <ShelfTile
            kind="collection"
            id={collection.id}
            title={collection.title}
            facts={[
              t('library-count', { count: collection.games }),
              variantName(collection.variant),
              ...(collection.whole ? [] : [t('collection-partial')]),
            ]}
            onopen={() => explore(collection)}
          >
            <Database size={48} />
          </ShelfTile>
        {/each}
      </ul>
    {/if}
  {/if}
</Page>

{#if isStarting}<NewStudyDialog onclose={() => (isStarting = false)} />{/if}
{#if exported}
  <ExportStudyDialog
    id={exported.id}
    variant={exported.board.variant}
    onclose={() => (exported = null)}
  />
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
    gap: var(--space-3);
  }

  .pager {
    justify-content: center;
  }
</style>
