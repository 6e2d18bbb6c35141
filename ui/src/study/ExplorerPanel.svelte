<!-- What the Library's games, the collections and the studies have from the position on the board. -->
<script lang="ts">
  import { onDestroy, tick, untrack } from 'svelte';
  import { valueText, valueTone } from '../game/advice';
  import type { Args } from '../gateway';
  import { MAX_NAME_CHARS, type MoveTally, type OpenStudy } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { shortAction } from '../i18n/words';
  import { app } from '../state/app.svelte';
  import { studyTitle } from './describe';
  import { desk, type Origin } from './desk.svelte';
  import ExplorerGames from './ExplorerGames.svelte';
  import Results from './Results.svelte';

  let { study }: { study: OpenStudy } = $props();
  const { board, mentions, exact } = $derived(study);
  const rules = $derived(board.variant.rules);
  const found = $derived(app.snapshot.study.explorer);
  const collections = $derived(app.snapshot.study.collections ?? []);
  const collection = $derived(collections.find(({ id }) => id === desk.collection)?.id ?? null);

  let search = $state('');
  /** Another position or search starts at the first page. */
  let page = $derived.by(() => {
    void [board, search, collection];
    return 0;
  });

  $effect(() => {
    const query = { collection, search, page };
    untrack(() => void app.run('study_explore', { query }));
  });
  onDestroy(() => void app.run('study_explore', { query: null }));

  let list = $state<HTMLElement>();

  /** However many games follow one another, Back leads to where the first was chosen. */
  async function visit<Name extends 'study_game' | 'study_open'>(
    name: Name,
    args: Args<Name>,
  ): Promise<void> {
    const { id, moves: path } = study;
    const before = desk.origin;
    // It is noted first, so that a browser's history keeps this study beneath the next.
    desk.origin ??= {
      id,
      path,
      query: { collection, search, page },
      scrolled: list?.scrollTop ?? 0,
    };
    await app.run(name, args);
    if (app.snapshot.study.open?.id === id) desk.origin = before;
  }

  /** Call it once the origin's position is on the board. */
  export async function restore({ query, scrolled }: Origin): Promise<void> {
    [desk.collection, search] = [query.collection, query.search];
    page = query.page;
    await app.run('study_explore', { query: { collection, search, page } });
    await tick();
    list?.scrollTo({ top: scrolled });
  }

  /** A solved board lists every move, played or not. */
  const moves = $derived.by(() => {
    const played = found?.moves ?? [];
    const isNew = ({ cell }: { cell: string }): boolean => played.every((it) => it.action !== cell);
    const results = { games: 0, first: 0, draws: 0, second: 0 };
    const others = exact.filter(isNew).map(({ cell }): MoveTally => ({ action: cell, results }));
    return [...played, ...others];
  });
</script>

<div
  class="explorer"
  bind:this={list}
  data-explored={found && !found.reading ? found.results.games : undefined}
>
  <div class="filters">
    <input
      class="input"
      type="search"
      name="player"
      aria-label={t('explorer-search')}
      placeholder={t('explorer-search')}
      maxlength={MAX_NAME_CHARS}
      bind:value={search}
    />
    {#if collections.length}
      <select
        class="input"
        name="collection"
        aria-label={t('explorer-source')}
        bind:value={() => collection, (id) => (desk.collection = id)}
      >
        <option value={null}>{t('explorer-everything')}</option>
        {#each collections as { id, title } (id)}<option value={id}>{title}</option>{/each}
      </select>
    {/if}
  </div>
  <p class="total muted small" role="status">
    {#if !found || found.reading}
      {t('library-reading')}
    {:else if found.results.games === 0}
      {t('explorer-no-games')}
    {:else}
      {t('explorer-games')}
      <Results results={found.results} {rules} />
    {/if}
  </p>
  <ul>
    {#each moves as { action, results } (action)}
      {const value = $derived(exact.find(({ cell }) => cell === action)?.value)}
      <li>
        <button
          class="move"
          data-explore={action}
          data-repeats
          onclick={() => app.run('study_play', { line: [action], look: results.games > 0 })}
        >
          <strong>{shortAction(action, rules)}</strong>
          {#if value}<span class="badge tone-{valueTone(value)}">{valueText(value)}</span>{/if}
          <Results {results} {rules} />
        </button>
      </li>
    {/each}
  </ul>

  {#if mentions.length}
    <h2>{t('explorer-studies')}</h2>
    <ul>
      {#each mentions as mention (`${mention.id} ${mention.path.join()}`)}
        <li>
          <button
            class="mention"
            data-mention={mention.id}
            onclick={() => visit('study_open', { id: mention.id, path: mention.path })}
          >
            <span class="clip">
              <strong>
                {mention.id === study.id ? t('explorer-elsewhere') : studyTitle(mention)}
              </strong>
              {mention.next.map((action) => shortAction(action, rules)).join(' · ')}
            </span>
            {#if mention.comment}<span class="muted">{mention.comment}</span>{/if}
          </button>
        </li>
      {/each}
    </ul>
  {/if}
  {#if study.unsearched}
    <p class="muted small">{t('explorer-unsearched', { count: study.unsearched })}</p>
  {/if}

  {#if found?.games.length}
    <h2>{t('explorer-games')}</h2>
    <ExplorerGames
      {found}
      {rules}
      onopen={({ source }) => visit('study_game', { source, stones: board.stones.length })}
      onturn={(wanted) => (page = wanted)}
    />
  {/if}
</div>

<style>
  .explorer {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: var(--space-1);
    overflow: hidden auto;
  }

  .filters {
    display: grid;
    grid-auto-columns: minmax(0, 2fr);
    grid-auto-flow: column;
    grid-template-columns: minmax(0, 3fr);
    gap: var(--space-1);
  }

  .input {
    text-overflow: ellipsis;
  }

  .total {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  p,
  h2 {
    padding: var(--space-1) var(--space-2);
  }

  h2 {
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
    font-size: var(--text-s);
  }

  button {
    width: 100%;
    min-height: var(--target);
    padding: 0 var(--space-2);
    border-radius: var(--radius);
    font-size: var(--text-s);
    outline-offset: -3px;
    text-align: left;
  }

  button:hover {
    background: var(--accent-soft);
  }

  .move {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-2);
  }

  .move strong {
    min-width: 1.7rem;
  }

  .badge {
    justify-content: center;
    min-width: 5.2rem;
  }

  .mention {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    overflow-wrap: anywhere;
  }

  .mention strong {
    margin-right: var(--space-1);
  }
</style>
