<!-- The shelves and the search. Nothing here comes or goes, so a deletion moves no tile's buttons. -->
<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Segmented from '../components/Segmented.svelte';
  import { MAX_NAME_CHARS, type Shelf } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { place } from './place.svelte';

  const SHELVES: readonly Shelf[] = ['all', 'saved', 'unfinished', 'finished'];

  const isBin = $derived(place.shelf === 'deleted');

  function show(shelf: Shelf): void {
    [place.shelf, place.page] = [shelf, 0];
  }
</script>

<div class="filters">
  <div class="shelves">
    <Segmented
      label={t('library-shelf')}
      hideLabel
      name="shelf"
      options={SHELVES.map((value) => ({ value, label: t(`shelf-${value}`) }))}
      value={place.shelf}
      onchange={show}
    />
  </div>
  <div class="search">
    <Search size={18} />
    <input
      class="input"
      type="search"
      name="search"
      maxlength={MAX_NAME_CHARS}
      aria-label={t('library-search')}
      placeholder={t('library-search')}
      bind:value={place.search}
      oninput={() => (place.page = 0)}
    />
  </div>
  <button
    class={['button', { primary: isBin }]}
    data-action="show-deleted"
    aria-pressed={isBin}
    onclick={() => show(isBin ? 'all' : 'deleted')}
  >
    <Trash size={18} />
    {t('shelf-deleted')}
  </button>
</div>

<style>
  .filters {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
  }

  .shelves {
    flex: 1 1 21rem;
  }

  .search {
    position: relative;
    display: flex;
    flex: 3 1 9rem;
    align-items: center;
  }

  .search :global(svg) {
    position: absolute;
    left: var(--space-3);
    color: var(--muted);
    pointer-events: none;
  }

  input {
    padding-left: 38px;
  }

  button {
    padding-inline: var(--space-3);
    font-size: var(--text-s);
  }

  button:not(.primary) {
    background: var(--sunken);
    color: var(--muted);
  }
</style>
