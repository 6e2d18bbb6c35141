<!-- The choices that an opening gives the player who is to act. -->
<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Action, Choice, GameView } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { actionText, colorName } from '../i18n/words';

  interface Props {
    game: GameView;
    /** The action to recommend. */
    hint?: Action | null;
    onchoose: (choice: Choice) => unknown;
  }

  let { game, hint = null, onchoose }: Props = $props();

  const USUAL_COUNT = 2;

  const { choices, prompt } = $derived(game);
  const own = $derived(prompt?.seat === game.first ? 'first' : 'second');
  const isSwap = $derived(prompt?.opening !== 'swap2');
  /** To keep comes before to swap, so that neither changes its place from one chance to the next. */
  const ordered = $derived(
    isSwap
      ? [...choices].sort((a, b) => Number(b === `take-${own}`) - Number(a === `take-${own}`))
      : choices,
  );
  let count = $derived(choices.findIndex((choice) => choice === hint) + 1 || USUAL_COUNT);

  function label(choice: Choice): string {
    if (!isSwap || !choice.startsWith('take-')) return actionText(choice);
    const color = colorName(own, game.board.variant.rules);
    return choice === `take-${own}` ? t('choice-keep', { color }) : t('choice-swap');
  }

  /** A double click is one choice. */
  function choose({ detail }: MouseEvent, choice: Choice): void {
    if (detail < 2) onchoose(choice);
  }
</script>

{#if prompt?.task === 'count' && choices.length}
  <div class="count">
    <button
      class="button"
      data-action="fewer"
      data-repeats
      aria-label={t('count-fewer')}
      aria-disabled={count === 1}
      onclick={() => (count = Math.max(1, count - 1))}
    >
      <Minus size={20} />
    </button>
    <button
      class="button primary"
      data-action="name-count"
      data-count={count}
      aria-live="polite"
      onclick={(event) => choose(event, `fifths-${count}`)}
    >
      {actionText(`fifths-${count}`)}
    </button>
    <button
      class="button"
      data-action="more"
      data-repeats
      aria-label={t('count-more')}
      aria-disabled={count === choices.length}
      onclick={() => (count = Math.min(choices.length, count + 1))}
    >
      <Plus size={20} />
    </button>
  </div>
{:else}
  {#each ordered as choice (choice)}
    <button
      class={['button', { primary: choice === hint }]}
      data-action={choice}
      onclick={(event) => choose(event, choice)}
    >
      {label(choice)}
    </button>
  {/each}
{/if}

<style>
  .count {
    display: grid;
    flex: 1;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: inherit;
    font-variant-numeric: tabular-nums;
  }
</style>
