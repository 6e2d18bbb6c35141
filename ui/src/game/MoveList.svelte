<!-- The moves so far: a strip where room is short, a sheet in the side panel. -->
<script lang="ts">
  import { ARROWS, hasModifier } from '../board/keys';
  import { familyOf, lookOf } from '../board/look';
  import type { Tone } from '../board/marks';
  import type { Action, Color, Opening, OpeningName, Ply, RuleSet, Seat } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { colorName, isCell, isMove, offeredCell, openingName, shortAction } from '../i18n/words';
  import { deedsOf, deedText } from './deeds';

  interface Props {
    moves: readonly Ply[];
    rules: RuleSet;
    opening?: Opening;
    /** The name of the first three stones, to head the list with. */
    named?: OpeningName | null;
    /** Who sits where, to say who chose or passed. */
    names?: Record<Seat, string>;
    /** The index of the move to highlight, if not the last. */
    current?: number;
    /** A verdict for each move. */
    signs?: readonly ({ sign: string; tone: Tone; say: string } | null)[];
    /** Makes each move a button. */
    onpick?: (index: number) => void;
    /** Whether the arrow keys pick a move while the list has the focus. */
    steps?: boolean;
    /** What to say before the first move. */
    empty?: string;
  }

  let {
    moves,
    rules,
    opening = 'free',
    named = null,
    names,
    current = moves.length - 1,
    signs,
    onpick,
    steps,
    empty,
  }: Props = $props();
  let scroller = $state<HTMLElement>();
  let width = $state(0);

  const numbers = $derived.by(() => {
    let count = 0;
    return moves.map(({ action }) => {
      count += Number(isMove(action));
      return isCell(action) ? count : null;
    });
  });

  const deeds = $derived(deedsOf(moves, opening));
  const firstOffer = $derived(moves.findIndex(({ action }) => offeredCell(action)));

  /** Scrolls the list alone, where `scrollIntoView` would move the whole screen. */
  function reveal({ offsetLeft, offsetTop, offsetWidth }: HTMLElement): void {
    scroller?.scrollTo(
      offsetLeft + (offsetWidth - scroller.clientWidth) / 2,
      offsetTop - scroller.clientHeight / 2,
    );
  }

  function step(event: KeyboardEvent): void {
    const [across, up] = ARROWS[event.key] ?? [];
    if (!onpick || across === undefined || up === undefined || hasModifier(event)) return;
    event.preventDefault();
    if (moves[current + across - up]) onpick(current + across - up);
  }

  $effect(() => {
    // Turning a phone changes the width, and the way that the list scrolls.
    const item = width ? scroller?.querySelectorAll('li')[current] : undefined;
    const frame = requestAnimationFrame(() => item && reveal(item));
    return () => cancelAnimationFrame(frame);
  });
</script>

{#snippet entry(action: Action, color: Color, index: number)}
  {const seat = $derived(moves[index]?.seat)}
  {const verdict = $derived(signs?.[index])}
  {#if numbers[index]}
    <span class="number">{numbers[index]}.</span>
    <span class="for-readers">{colorName(color, rules)}</span>
    <span class={['piece', color, lookOf(rules).piece]}>{shortAction(action, rules)}</span>
  {:else if offeredCell(action)}
    <span class="for-readers">{deedText(action, seat && names?.[seat])}</span>
    <span class="number" aria-hidden="true">({index - firstOffer + 1})</span>
    <span class="piece offered" aria-hidden="true">{offeredCell(action)}</span>
  {:else}
    <span class="muted">{deedText(deeds[index] ?? action, seat && names?.[seat])}</span>
  {/if}
  {#if verdict?.sign}
    <span class="badge tone-{verdict.tone}" role="img" aria-label={verdict.say}>
      {verdict.sign}
    </span>
  {/if}
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (it scrolls, and the arrows step through it) -->
<section
  bind:this={scroller}
  bind:offsetWidth={width}
  aria-label={t('moves')}
  tabindex="0"
  data-scrolls
  onkeydown={steps ? step : undefined}
>
  {#if moves.length}
    {#if named}<h2 class="muted" data-opening-name={named}>{openingName(named)}</h2>{/if}
    <ol>
      {#each moves as { action, color }, index (index)}
        <li
          data-move={action}
          class={numbers[index] ? `stone ${color}` : { word: !offeredCell(action) }}
          aria-current={index === current}
        >
          {#if onpick}
            <!-- The arrow keys step through the moves, so Tab need not visit each. -->
            <button class="entry" tabindex="-1" onclick={() => onpick(index)}>
              {@render entry(action, color, index)}
            </button>
          {:else}
            <span class="entry">{@render entry(action, color, index)}</span>
          {/if}
        </li>
      {/each}
    </ol>
  {:else}
    <p class="muted small">{empty ?? t(`moves-none-${familyOf(rules)}`)}</p>
  {/if}
</section>

<style>
  section {
    position: relative;
    display: flex;
    flex: none;
    min-width: 0;
    overflow: auto hidden;
    border-radius: var(--radius);
    outline-offset: -3px;
    scrollbar-width: none;
  }

  ol,
  p {
    display: flex;
    align-items: center;
    min-height: var(--target);
  }

  p {
    padding: 0 var(--space-1);
  }

  h2,
  ol,
  li {
    flex: none;
  }

  h2 {
    align-self: center;
    padding: 0 var(--space-2) 0 var(--space-1);
    font-size: var(--text-xs);
    font-weight: 800;
  }

  button {
    min-width: var(--target);
    min-height: var(--target);
  }

  .entry {
    position: relative;
    display: flex;
    width: 100%;
    align-items: center;
    gap: 6px;
    padding: var(--space-1) var(--space-2);
    border-radius: 8px;
    font-size: var(--text-s);
    font-weight: 800;
  }

  [aria-current='true'] .entry {
    background: var(--accent-soft);
  }

  @media (hover: hover) {
    button:hover {
      background: var(--accent-soft);
    }
  }

  @media (forced-colors: active) {
    [aria-current='true'] .entry {
      outline: 2px solid Highlight;
      outline-offset: -2px;
    }
  }

  .number {
    color: var(--muted);
    font-size: var(--text-xs);
    font-weight: 600;
    text-align: right;
  }

  .piece {
    min-width: 2.3rem;
    border: 1px solid var(--outline);
    border-radius: 1rem;
    background: #15171c;
    color: #ffffff;
    line-height: 1.3rem;
    text-align: center;
    forced-color-adjust: none;
  }

  .piece.second {
    background: #ffffff;
    color: #1b2033;
  }

  .piece.offered {
    border: 1px dashed var(--muted);
    background: none;
    color: var(--text);
  }

  .piece.disc {
    min-width: calc(1.3rem + 2px);
    border-color: transparent;
    background: #d42127;
  }

  .piece.disc.second {
    background: #ffc91f;
  }

  @container screen (aspect-ratio > 1.1) {
    section {
      display: block;
      flex: 1 1 0;
      min-height: var(--target);
      padding: var(--space-2);
      overflow: hidden auto;
      border-radius: var(--space-4);
      background: var(--surface);
      box-shadow: var(--shadow);
      scrollbar-width: thin;
    }

    ol {
      display: grid;
      grid-template-columns: 1fr 1fr;
      min-height: 0;
    }

    p {
      justify-content: center;
      height: 100%;
      text-align: center;
    }

    h2 {
      padding: var(--space-1) var(--space-2);
    }

    /* An opening's steps come between the stones, which keep to their colour's column. */
    .stone.first {
      grid-column: 1;
    }

    .stone.second {
      grid-column: 2;
    }

    .word {
      grid-column: 1 / -1;
    }

    .number {
      min-width: 1.5rem;
    }
  }
</style>
