<!-- Where an opening lets the next stone go: the rest of the board is shaded. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Zone } from '../generated/types';
  import { centre, UNIT, type Geometry } from './geometry';

  let { geometry, zone }: { geometry: Geometry; zone: Zone } = $props();

  const { left, top, columns, rows } = $derived(geometry);
  const side = $derived(zone.side * UNIT);
  const x = $derived(centre(geometry, zone.from).x - UNIT / 2);
  const y = $derived(centre(geometry, zone.to).y - UNIT / 2);
  const square = $derived(`M${x} ${y}h${side}v${side}h${-side}Z`);
  const board = $derived(`M${left} ${top}h${columns * UNIT}v${rows * UNIT}H${left}Z`);
</script>

<g data-zone={zone.outside ? 'outside' : 'inside'} data-side={zone.side} stroke-linejoin="round">
  <path
    d={zone.outside ? square : board + square}
    fill="#3a2508"
    fill-rule="evenodd"
    opacity=".24"
  />
  <path d={square} fill="none" stroke="#ffffff" stroke-width="16" />
  <path d={square} fill="none" stroke={zone.outside ? '#d81e3f' : '#2b4fd8'} stroke-width="8" />
</g>
