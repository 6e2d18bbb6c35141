<!-- The drawn tree. Of a large one the back end sends only what lies near the move on the board. -->
<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up-to-line';
  import Scissors from '@lucide/svelte/icons/scissors';
  import { lookOf } from '../board/look';
  import IconButton from '../components/IconButton.svelte';
  import type { OpenStudy, TreeNode } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { isCell, shortAction } from '../i18n/words';
  import { app } from '../state/app.svelte';
  import { layOut } from './layout';

  /** A node's button, in pixels. */
  const STEP = 44;

  let { study, oncut }: { study: OpenStudy; oncut: () => unknown } = $props();
  const { tree, node: current } = $derived(study);
  const rules = $derived(study.board.variant.rules);
  const places = $derived(layOut(tree));
  const [width, height] = $derived(
    (['column', 'row'] as const).map((way) => STEP * (1 + Math.max(...places.map((p) => p[way])))),
  );
  const index = $derived(tree.findIndex(({ node }) => node === current));

  /** The stroke from the node at `at` to its parent. */
  function link(at: number): string {
    const [to, from] = [places[at], places[tree[at]?.parent ?? -1]];
    if (!to || !from) return '';
    const [x, y] = [(to.column + 0.5) * STEP, (to.row + 0.5) * STEP];
    if (to.row === from.row) return `M${x} ${y}h${-STEP}`;
    return `M${x} ${y}h${14 - STEP}q-14 0-14-14V${(from.row + 0.5) * STEP}`;
  }
  const links = $derived(tree.map((_, at) => link(at)).join(''));
  const path = $derived.by(() => {
    let strokes = '';
    for (let at = index; at > 0; at = tree[at]?.parent ?? 0) strokes += link(at);
    return strokes;
  });

  let scroller = $state<HTMLElement>();
  $effect(() => {
    const place = places[index];
    if (!scroller || !place) return;
    // It scrolls no further than it must, so that a node stays under the finger that chose it.
    const within = (offset: number, at: number, room: number): number =>
      Math.min(Math.max(offset, (at + 1.4) * STEP - room), (at - 0.4) * STEP);
    scroller.scrollTo(
      within(scroller.scrollLeft, place.column, scroller.clientWidth),
      within(scroller.scrollTop, place.row, scroller.clientHeight),
    );
    if (scroller.contains(document.activeElement)) {
      scroller.querySelector<HTMLElement>('[aria-current]')?.focus({ preventScroll: true });
    }
  });

  function name({ action, noted, more }: TreeNode, number: number): string {
    const move = action ? `${number}. ${shortAction(action, rules)}` : t('study-start');
    const remarks = [...(noted ? [t('study-has-comment')] : []), ...(more ? ['…'] : [])];
    return [move, ...remarks].join(', ');
  }
</script>

<div class="tree">
  <div class="scroller" role="group" aria-label={t('study-tab-tree')} bind:this={scroller}>
    <div class="sheet {lookOf(rules).piece}" style:width="{width}px" style:height="{height}px">
      <svg {width} {height} aria-hidden="true">
        <path d={links} />
        <path class="taken" d={path} />
      </svg>
      {#each tree as item, at (item.node)}
        {const { column, row } = $derived(places[at] ?? { column: 0, row: 0 })}
        <button
          class={[item.action ? item.color : 'start', { noted: item.noted, more: item.more }]}
          style:left="{column * STEP}px"
          style:top="{row * STEP}px"
          data-node={item.action ?? 'start'}
          aria-current={item.node === current ? 'step' : undefined}
          aria-label={name(item, column)}
          tabindex={item.node === current ? 0 : -1}
          onclick={() => app.run('study_go', { node: item.node })}
        >
          <span>
            {#if item.action}{isCell(item.action) ? shortAction(item.action, rules) : '–'}{/if}
          </span>
        </button>
      {/each}
    </div>
    {#if tree.length === 1}<p class="muted small">{t('study-how')}</p>{/if}
  </div>
  <div class="edits">
    <IconButton
      action="promote"
      label={t('study-promote')}
      icon={ArrowUp}
      disabled={study.isMainLine}
      onclick={() => app.run('study_promote', {})}
    />
    <IconButton
      action="cut"
      label={t('study-cut')}
      icon={Scissors}
      disabled={study.moves.length === 0}
      onclick={oncut}
    />
  </div>
</div>

<style>
  .tree {
    display: flex;
    flex: 1;
    min-height: 0;
  }

  .scroller {
    flex: 1;
    min-width: 0;
    padding: var(--space-1);
    overflow: auto;
    scrollbar-width: thin;
  }

  .edits {
    display: flex;
    flex-direction: column;
    justify-content: center;
    border-left: 1px solid var(--line);
  }

  p {
    padding: 0 var(--space-2);
  }

  .sheet {
    --first: #23262f;
    --second: #fbfaf6;
    position: relative;
    contain: strict;
    forced-color-adjust: none;
  }

  .disc {
    --first: #b01b25;
    --second: #ffc91f;
  }

  svg {
    display: block;
    fill: none;
    stroke: var(--line);
    stroke-width: 2;
  }

  .taken {
    stroke: var(--accent);
    stroke-width: 3;
  }

  button {
    position: absolute;
    display: grid;
    place-items: center;
    width: 44px;
    height: 44px;
    border-radius: 50%;
    outline-offset: -3px;
  }

  span {
    display: grid;
    place-items: center;
    width: 30px;
    height: 30px;
    border: 1px solid var(--outline);
    border-radius: 50%;
    background: var(--second);
    color: #1b2033;
    font-size: 11px;
    font-weight: 800;
    white-space: nowrap;
  }

  .first span {
    background: var(--first);
    color: #ffffff;
  }

  .start span {
    width: 18px;
    height: 18px;
    border-radius: 6px;
    background: var(--sunken);
  }

  [aria-current] span {
    box-shadow:
      0 0 0 2px var(--surface),
      0 0 0 5px var(--accent);
  }

  .noted::before,
  .more::after {
    content: '';
    position: absolute;
  }

  .noted::before {
    top: 3px;
    right: 3px;
    width: 12px;
    height: 12px;
    border: 2px solid var(--surface);
    border-radius: 6px 6px 6px 1px;
    background: #e08a00;
  }

  /* The node has moves that are not drawn. */
  .more::after {
    right: 1px;
    bottom: 4px;
    border: 4px solid transparent;
    border-right: 0;
    border-left: 6px solid var(--muted);
  }
</style>
