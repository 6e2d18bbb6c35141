<!-- What the Library's games, the collections and the studies have from the position on the board. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import Select from '../components/Select.svelte';
  import { valueText, valueTone } from '../game/advice';
  import { MAX_NAME_CHARS, type MoveTally, type OpenStudy } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { colorName, shortAction } from '../i18n/words';
  import { app } from '../state/app.svelte';
  import { studyTitle } from './describe';
  import { desk } from './desk.svelte';
  import ExplorerGames from './ExplorerGames.svelte';
  import { openStudy } from './open.svelte';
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

  /** A solved board lists every move, played or not. */
  const moves = $derived.by(() => {
    const played = found?.moves ?? [];
    const isNew = ({ cell }: { cell: string }): boolean => played.every((it) => it.action !== cell);
    const results = { games: 0, first: 0, draws: 0, second: 0 };
    const others = exact.filter(isNew).map(({ cell }): MoveTally => ({ action: cell, results }));
    return [...played, ...others];
  });
</script>

<div class="explorer" data-explored={found && !found.reading ? found.results.games : undefined}>
  <p class="muted small" role="status">
    {#if !found || found.reading}
      {t('library-reading')}
    {:else if found.results.games === 0}
      {t('explorer-no-games')}
    {:else}
      {t('explorer-total', {
        ...found.results,
        one: colorName('first', rules),
        two: colorName('second', rules),
      })}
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
          onclick={() => app.run('study_play', { line: [action] })}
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
            onclick={() => openStudy('study_open', { id: mention.id, path: mention.path })}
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
      stones={board.stones.length}
      onturn={(wanted) => (page = wanted)}
    />
  {/if}
  <div class="fields">
    <label class="field">
      <span>{t('explorer-search')}</span>
      <input
        class="input"
        type="search"
        name="player"
        maxlength={MAX_NAME_CHARS}
        bind:value={search}
      />
    </label>
    {#if collections.length}
      <Select
        label={t('explorer-source')}
        name="collection"
        options={[
          { value: null, label: t('explorer-everything') },
          ...collections.map(({ id, title }) => ({ value: id, label: title })),
        ]}
        value={collection}
        onchange={(value) => (desk.collection = value)}
      />
    {/if}
  </div>
</div>

<style>
  .explorer {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    padding: var(--space-1);
  }

  p,
  h2,
  .fields {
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
