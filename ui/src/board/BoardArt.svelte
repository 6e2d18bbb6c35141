<!--
  A still picture of a board. It is painted by attributes alone, so that it can be exported as it is.
-->
<script lang="ts">
  import type { BoardView } from '../generated/types';
  import Frame from './Frame.svelte';
  import { geometryOf, moveTo, UNIT } from './geometry';
  import { familyOf, LOOKS } from './look';
  import PieceDefs from './PieceDefs.svelte';
  import StoneArt from './StoneArt.svelte';
  import Verdicts from './Verdicts.svelte';
  import Wood from './Wood.svelte';

  interface Props {
    view: BoardView;
    /** Without lane, room for coordinates, or a mark on the last move. */
    plain?: boolean;
  }

  let { view, plain = false }: Props = $props();
  const id = $props.id();

  const family = $derived(familyOf(view.variant.rules));
  const framed = $derived(LOOKS[family].board === 'frame');
  const isDisc = $derived(LOOKS[family].piece === 'disc');
  const geometry = $derived(geometryOf(view, plain));
</script>

<svg
  xmlns="http://www.w3.org/2000/svg"
  viewBox="0 0 {geometry.width} {geometry.height}"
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
  {#each view.stones as stone (stone.cell)}
    <g transform={moveTo(geometry, stone.cell)}>
      <StoneArt {id} {stone} {isDisc} isLast={stone.cell === view.last && !plain} />
    </g>
  {/each}
  {#if framed}<Frame {id} {geometry} />{/if}
  <Verdicts {view} {geometry} />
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
</style>
