<!-- The games by message in which the player is to move or to send. -->
<script lang="ts">
  import { familyOf } from '../board/look';
  import Piece from '../board/Piece.svelte';
  import { openGame } from '../game/open';
  import { t } from '../i18n/messages.svelte';
  import { gameName } from '../i18n/words';
  import { app } from '../state/app.svelte';
  import { friendName, stageText } from './words';

  const games = $derived(app.snapshot.message.waiting);
</script>

{#if games.length}
  <section>
    <h2>{t('message-waiting')}</h2>
    <ul>
      {#each games as game (game.id)}
        {const isFirst = $derived(game.own[game.first === 'one' ? 0 : 1])}
        <li>
          <button class="card" data-waiting={game.id} onclick={() => openGame(game.id)}>
            <Piece
              color={isFirst ? 'first' : 'second'}
              family={familyOf(game.variant.rules)}
              size={36}
            />
            <span class="words">
              <bdi class="clip">{game.title || friendName(game.players)}</bdi>
              <span class="muted small clip">
                {gameName(game.variant)} · {t('move-count', { count: game.moves })}
              </span>
            </span>
            <span class={['badge', { 'tone-warn': game.message === 'send' }]}>
              {stageText(game)}
            </span>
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
    grid-template-columns: repeat(auto-fill, minmax(min(18rem, 100%), 1fr));
    gap: var(--space-2) var(--space-4);
  }

  button {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-3);
    width: 100%;
    padding: var(--space-2) var(--space-3);
    border: 2px solid var(--accent);
    text-align: left;
  }

  button:hover {
    background: var(--accent-soft);
  }

  .words {
    display: grid;
    flex: 1 1 5rem;
    grid-template-columns: minmax(0, 1fr);
  }

  bdi {
    font-weight: 800;
  }
</style>
