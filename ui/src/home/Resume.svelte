<!-- The way back to the game in progress. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import BoardArt from '../board/BoardArt.svelte';
  import { matchText } from '../game/seats';
  import type { PlayView } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import Face from '../opponents/Face.svelte';
  import { navigation } from '../state/navigation.svelte';

  let { game }: { game: PlayView } = $props();
</script>

<button class="card" data-action="resume" onclick={() => navigation.go('game')}>
  <span class="art"><BoardArt view={game.board} plain /></span>
  <span class="words">
    <strong>{t('resume')}</strong>
    <span class="muted small clip">{game.title || matchText(game, game.board.variant.rules)}</span>
  </span>
  {#if game.level !== null}<span class="face"><Face level={game.level} /></span>{/if}
  <ChevronRight />
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-3);
    border: 2px solid var(--accent);
    color: var(--accent);
    text-align: left;
  }

  button:hover {
    background: var(--accent-soft);
  }

  .art {
    flex: none;
    width: 56px;
    height: 56px;
  }

  .face {
    width: 40px;
    height: 40px;
  }

  .words {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
  }

  strong {
    font-weight: 800;
  }
</style>
