<!--
  A picture of a board. It is painted by attributes alone, so that it can be exported as it is.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { BoardView, Cell, Color } from '../generated/types';
  import Bands from './Bands.svelte';
  import Frame from './Frame.svelte';
  import { centre, geometryOf, moveTo, spanPath, UNIT } from './geometry';
  import { familyOf, LOOKS } from './look';
  import type { Mark } from './marks';
  import Marks from './Marks.svelte';
  import { drop, setDown } from './motion';
  import PieceDefs from './PieceDefs.svelte';
  import Wood from './Wood.svelte';

  interface Props {
    view: BoardView;
    /** Without lane, room for coordinates, or motion. */
    plain?: boolean;
    marks?: Mark[];
    /** Where a piece would go. With `guides`, lines through it show it from under a finger. */
    preview?: { cell: Cell; color: Color; inLane: boolean; guides: boolean } | null;
    numbers?: ReadonlyMap<Cell, number> | null;
  }

  let { view, plain = false, marks = [], preview = null, numbers = null }: Props = $props();
  const id = $props.id();

  const variant = $derived(view.variant);
  const gravity = $derived(view.gravity);
  const family = $derived(familyOf(variant.rules));
  const framed = $derived(LOOKS[family].board === 'frame');
  const isDisc = $derived(LOOKS[family].piece === 'disc');
  const geometry = $derived(geometryOf({ variant, gravity }, plain));
  const winners = $derived(new Set(view.winningLines.flat()));

  /** How many stones were on the board when it was last drawn. */
  let drawn = Infinity;
  let isNextMove = false;
  $effect.pre(() => {
    const added = view.stones.length - drawn;
    isNextMove = !plain && (added === 1 || added === 2);
    drawn = view.stones.length;
  });

  function arrive(piece: Element, cell: Cell): void {
    if (!isNextMove) return;
    if (gravity) drop(piece, centre(geometry, cell).y - geometry.lane / 2);
    else setDown(piece);
  }
</script>

<svg
  xmlns="http://www.w3.org/2000/svg"
  viewBox="0 0 {geometry.width} {geometry.height}"
  font-family="Nunito, system-ui, sans-serif"
  class={{ plain }}
  aria-hidden="true"
>
  <PieceDefs {id} {family} />
  {#if framed}
    <rect
      class="backing"
      x={geometry.left}
      y={geometry.top}
      width={geometry.columns * UNIT}
      height={geometry.rows * UNIT}
      fill="#dfe4f3"
    />
  {:else}
    <Wood {id} {geometry} {plain} />
  {/if}

  <Bands {geometry} {marks} />
  {#if preview}
    {const { x, y } = $derived(centre(geometry, preview.cell))}
    {#if preview.guides}
      <path
        d="M{x} {geometry.top}v{geometry.rows * UNIT}M{geometry.left} {y}h{geometry.columns * UNIT}"
        stroke="#2b4fd8"
        stroke-width="9"
      />
    {/if}
    <g data-preview={preview.cell} data-guides={preview.guides || undefined}>
      <use
        href="#{id}-{preview.color}"
        {x}
        {y}
        opacity={preview.guides ? 0.85 : framed ? 0.28 : 0.5}
      />
      {#if preview.inLane}
        <use href="#{id}-{preview.color}" {x} y={geometry.lane / 2} opacity=".85" />
      {/if}
    </g>
  {/if}

  {#each view.stones as { cell, color } (cell + color)}
    {const number = $derived(numbers?.get(cell))}
    {const ink = $derived(color === 'first' ? '#ffffff' : '#1b2033')}
    <g
      class="stone"
      transform={moveTo(geometry, cell)}
      opacity={winners.size && !winners.has(cell) ? 0.42 : 1}
    >
      <g {@attach (piece: Element) => untrack(() => arrive(piece, cell))}>
        <use href="#{id}-{color}" />
        {#if number}
          {#if isDisc}<circle r="27" fill={color === 'first' ? '#c9202a' : '#ffc91f'} />{/if}
          <text y="13" font-size="38" font-weight="800" text-anchor="middle" fill={ink}>
            {number}
          </text>
        {/if}
        {#if cell === view.last && !plain}
          <circle
            data-last={cell}
            r={isDisc || number ? 34 : 17}
            fill="none"
            stroke={ink}
            stroke-width={isDisc || number ? 5 : 8}
          />
        {/if}
      </g>
    </g>
  {/each}

  {#if framed}<Frame {id} {geometry} />{/if}

  {#each view.forbidden as { cell } (cell)}
    <g transform={moveTo(geometry, cell)} stroke-linecap="round" data-forbidden={cell}>
      <path d="M-19-19 19 19M19-19-19 19" stroke="#ffffff" stroke-width="20" />
      <path d="M-19-19 19 19M19-19-19 19" stroke="#c81734" stroke-width="11" />
    </g>
  {/each}
  <Marks {id} {geometry} {marks} />
  {#each view.winningLines as line (line.join())}
    {const d = $derived(spanPath(geometry, line))}
    <g class="line" stroke-linecap="round" data-winning-line={line.join(' ')}>
      <path {d} stroke={framed ? '#0c1f6e' : '#ffffff'} stroke-width="21" />
      <path {d} stroke={framed ? '#ffffff' : '#d81e3f'} stroke-width="13" />
    </g>
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    forced-color-adjust: none;
  }

  .backing {
    fill: var(--hole);
  }

  svg:not(.plain) .stone[opacity='0.42'] {
    transition: opacity 300ms 350ms;
  }

  svg:not(.plain) .line {
    transform-box: fill-box;
    transform-origin: center;
    animation: draw 320ms 300ms ease-out backwards;
  }

  @keyframes draw {
    from {
      opacity: 0;
      transform: scale(0.1);
    }
  }
</style>
