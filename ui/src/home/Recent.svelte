<!-- The latest games of the Library. One tap puts a game on the board. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import BoardArt from '../board/BoardArt.svelte';
  import { openGame } from '../game/open';
  import { matchText, resultText } from '../game/seats';
  import type { GameId } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { stageText } from '../message/words';
  import Face from '../opponents/Face.svelte';
  import Star from '../opponents/Star.svelte';
  import { app } from '../state/app.svelte';
  import { navigation } from '../state/navigation.svelte';

  /** `except` is the game that Home already offers to continue. */
  let { except }: { except: GameId | undefined } = $props();

  const MOST = 4;
  const games = $derived(
    (app.snapshot.library?.games ?? [])
      .filter(({ summary }) => summary.id !== except && summary.moves > 0)
      .filter(({ summary }) => !app.snapshot.message.waiting.some(({ id }) => id === summary.id))
      .slice(0, MOST),
  );

  onMount(() => {
    void app.run('browse', { query: { shelf: 'all', search: '', page: 0 } });
    return () => {
      // The Library asks for its own page, which this must not cancel.
      if (navigation.screen !== 'library') void app.run('browse', { query: null });
    };
  });
</script>

{#if games.length}
  <section>
    <h2>{t('recent-games')}</h2>
    <ul>
      {#each games as { summary, board } (summary.id)}
        {const { id, outcome, variant } = $derived(summary)}
        {const computer = $derived(summary.players.find((player) => player.kind === 'computer'))}
        <li>
          <button class="card" data-recent={id} onclick={() => openGame(id)}>
            <span class="art"><BoardArt view={board} plain /></span>
            <span class="words">
              <strong>
                <span class="clip">
                  {outcome
                    ? resultText(summary, outcome, variant.rules)
                    : (stageText(summary) ?? t('shelf-unfinished'))}
                </span>
                {#if summary.star}
                  <Star /><span class="for-readers">{t('stars', { count: 1 })}</span>
                {/if}
              </strong>
              <bdi class="muted small clip">
                {summary.title || matchText(summary, variant.rules)}
              </bdi>
            </span>
            {#if computer}<span class="face"><Face level={computer.level} /></span>{/if}
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  h2 {
    margin: 0 var(--space-1) var(--space-2);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(var(--columns, 1), minmax(0, 1fr));
    gap: var(--space-3);
  }

  button {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-3);
    width: 100%;
    padding: var(--space-2) var(--space-3);
    text-align: left;
  }

  button:hover {
    border-color: var(--accent);
  }

  .art {
    flex: none;
    width: clamp(56px, 7cqh, 96px);
    height: clamp(56px, 7cqh, 96px);
  }

  .words {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
  }

  strong {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    font-weight: 800;
  }

  .face {
    width: 36px;
    height: 36px;
  }

  @container screen (width >= 36rem) {
    ul {
      --columns: 2;
    }
  }

  @container screen (width >= 100rem) {
    ul {
      --columns: 4;
    }
  }
</style>
