<!--
  The picture of a board in play. WebKit repaints the whole of a drawing when any part of it moves,
  so each piece is a small drawing of its own, and a move repaints little more than its cell.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { BoardView, Cell, Color, Zone as Square } from '../generated/types';
  import Bands from './Bands.svelte';
  import Cached from './Cached.svelte';
  import Frame from './Frame.svelte';
  import { centre, UNIT, type Geometry, type Point } from './geometry';
  import Labels from './Labels.svelte';
  import { familyOf, LOOKS } from './look';
  import type { Mark } from './marks';
  import Marks from './Marks.svelte';
  import { drop, setDown } from './motion';
  import PieceDefs from './PieceDefs.svelte';
  import StoneArt from './StoneArt.svelte';
  import Threats from './Threats.svelte';
  import Verdicts from './Verdicts.svelte';
  import Wood from './Wood.svelte';
  import Zone from './Zone.svelte';

  interface Props {
    view: BoardView;
    geometry: Geometry;
    marks: Mark[];
    zone: Square | null;
    /** Where a piece would go. With `guides`, lines through it show it from under a finger. */
    preview: { cell: Cell; color: Color; inLane: boolean; guides: boolean } | null;
    numbers: ReadonlyMap<Cell, number> | null;
    magnified: boolean;
    numbersRows: boolean;
  }

  let { view, geometry, marks, zone, preview, numbers, magnified, numbersRows }: Props = $props();
  const id = $props.id();

  /** The side of a piece's drawing, with room for its shadow. */
  const SIDE = 116;
  const PIECE_BOX = `${-SIDE / 2} ${-SIDE / 2} ${SIDE} ${SIDE}`;

  const rules = $derived(view.variant.rules);
  const last = $derived(view.last);
  const family = $derived(familyOf(rules));
  const framed = $derived(LOOKS[family].board === 'frame');
  const isDisc = $derived(LOOKS[family].piece === 'disc');
  const { width, height, left, top, columns, rows, lane } = $derived(geometry);
  const viewBox = $derived(`0 0 ${width} ${height}`);

  const across = (x: number): string => `${(100 * x) / width}%`;
  const down = (y: number): string => `${(100 * y) / height}%`;
  /** Moves a piece's middle to a point. Unlike an offset, this is not rounded to whole pixels. */
  const shift = ({ x, y }: Point): string => `${(100 * x) / SIDE - 50}% ${(100 * y) / SIDE - 50}%`;

  /** How many stones were on the board when it was last drawn. */
  let drawn = Infinity;
  let isNextMove = false;
  $effect.pre(() => {
    const added = view.stones.length - drawn;
    isNextMove = added === 1 || added === 2;
    drawn = view.stones.length;
  });

  function arrive(piece: Element, { y }: Point): void {
    if (!isNextMove) return;
    if (view.gravity) drop(piece, (100 * (y - lane / 2)) / SIDE);
    else setDown(piece);
  }
</script>

{#snippet ghost(color: Color, { x, y }: Point, opacity: number)}
  <div class="piece" style:translate={shift({ x, y })}>
    <svg viewBox={PIECE_BOX}> <use href="#{id}-{color}" {opacity} /> </svg>
  </div>
{/snippet}

<div class="layers" style:--side={across(SIDE)} style:--tall={down(SIDE)} aria-hidden="true">
  <div class="whole"><svg><PieceDefs {id} {family} /></svg></div>
  {#if framed}
    <div class="backing"></div>
  {:else}
    <Cached {geometry} {magnified}><Wood {id} {geometry} plain={false} /></Cached>
  {/if}
  {#if zone}<div class="whole"><svg {viewBox}><Zone {geometry} {zone} /></svg></div>{/if}
  {#if marks.some(({ kind }) => kind === 'band')}
    <div class="whole"><svg {viewBox}><Bands {geometry} {marks} /></svg></div>
  {/if}

  {#if preview}
    {const { x, y } = $derived(centre(geometry, preview.cell))}
    {#if preview.guides}
      <div class="whole">
        <svg {viewBox}>
          <path
            d="M{x} {top}v{rows * UNIT}M{left} {y}h{columns * UNIT}"
            stroke="#2b4fd8"
            stroke-width="9"
          />
          <circle cx={x} cy={y} r="58" fill="#ffffff" stroke="#2b4fd8" stroke-width="12" />
        </svg>
      </div>
    {/if}
    <div data-preview={preview.cell} data-guides={preview.guides || undefined}>
      {@render ghost(preview.color, { x, y }, preview.guides ? 0.75 : framed ? 0.28 : 0.5)}
      {#if preview.inLane}{@render ghost(preview.color, { x, y: lane / 2 }, 0.85)}{/if}
    </div>
  {/if}

  <div>
    {#each view.stones as stone (stone.cell + stone.color)}
      {const at = $derived(centre(geometry, stone.cell))}
      <div
        class="piece"
        style:translate={shift(at)}
        {@attach (piece: Element) => untrack(() => arrive(piece, at))}
      >
        <svg viewBox={PIECE_BOX}>
          <StoneArt
            {id}
            {stone}
            {isDisc}
            isLast={stone.cell === last}
            number={numbers?.get(stone.cell)}
          />
        </svg>
      </div>
    {/each}
  </div>

  {#if framed}<Cached {geometry} {magnified}><Frame {id} {geometry} /></Cached>{/if}
  <Labels {geometry} {rules} {numbersRows} />
  {#if marks.length || view.forbidden.length || view.winningLines.length}
    <div class="whole">
      <svg {viewBox}>
        <Threats {geometry} {family} {marks} />
        <Verdicts {view} {geometry} />
        <Marks {id} {geometry} {family} {marks} />
      </svg>
    </div>
  {/if}
</div>

<style>
  .layers {
    position: absolute;
    inset: 0;
    contain: size layout style;
    pointer-events: none;
    forced-color-adjust: none;
  }

  /* Each drawing has a box of its own, which keeps the page's layouts from reaching it. */
  .whole,
  .piece {
    position: absolute;
    contain: strict;
  }

  svg {
    display: block;
    width: 100%;
    height: 100%;
  }

  .whole {
    inset: 0;
  }

  .piece {
    top: 0;
    left: 0;
    width: var(--side);
    height: var(--tall);
  }

  .backing {
    position: absolute;
    inset: var(--top) var(--left) auto;
    height: var(--height);
    background: var(--hole);
  }

  .whole :global([data-winning-line]) {
    animation: appear 240ms 300ms ease-out backwards;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
