<!-- The list of moves, and beside it what a player can do in place of a move. -->
<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import type { Snippet } from 'svelte';
  import ActionButton from '../components/ActionButton.svelte';
  import type { PlayView } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import EndDialog from './EndDialog.svelte';
  import PassButton from './PassButton.svelte';

  let { game, children }: { game: PlayView; children: Snippet } = $props();

  const isUnderWay = $derived(!game.unavailable.end);
  const id = $derived(game.id);
  /** The question goes when the game ends, or another takes the board. */
  let isAsking = $derived(isUnderWay && !id);
</script>

<div class="both">
  {@render children()}
  {#if isUnderWay}
    <div class="ends">
      <PassButton {game} />
      <ActionButton action="end" icon={Flag} label={t('end')} onclick={() => (isAsking = true)} />
    </div>
  {/if}
</div>

{#if isAsking}<EndDialog {game} onclose={() => (isAsking = false)} />{/if}

<style>
  .both {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
  }

  .ends {
    display: flex;
    color: var(--muted);
  }

  .ends :global(button) {
    min-width: var(--target);
    min-height: var(--target);
    gap: 0;
    padding-inline: var(--space-1);
  }

  @container screen (aspect-ratio > 1.1) {
    .both {
      display: flex;
      flex: 1 1 0;
      gap: var(--space-1);
      min-height: var(--target);
    }

    .ends {
      align-items: end;
    }
  }

  @container screen (aspect-ratio > 1.1) and (height >= 34rem) {
    .both {
      flex-direction: column;
      min-height: calc(2 * var(--target) + var(--space-1));
    }

    .ends :global(button) {
      display: flex;
      align-items: center;
      gap: var(--space-2);
      font-size: var(--text-s);
    }
  }
</style>
