<!-- The blue frame of four in a row. The discs are drawn behind it and show through its holes. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { range, UNIT, type Geometry } from './geometry';

  let { id, geometry }: { id: string; geometry: Geometry } = $props();
  const { columns, rows, width, height, left, top, lane } = $derived(geometry);

  const HOLE = 40;
  const CORNER = 30;
  const holes = $derived(
    range(columns * rows).map((index) => ({
      x: left + ((index % columns) + 0.5) * UNIT,
      y: top + (Math.floor(index / columns) + 0.5) * UNIT,
    })),
  );
  const outline = $derived.by(() => {
    const corner = (x: number, y: number): string =>
      `a${CORNER} ${CORNER} 0 0 1 ${x * CORNER} ${y * CORNER}`;
    return (
      `M${CORNER} ${lane}H${width - CORNER}${corner(1, 1)}V${height - CORNER}${corner(-1, 1)}` +
      `H${CORNER}${corner(-1, -1)}V${lane + CORNER}${corner(1, -1)}Z`
    );
  });
  const cutOuts = $derived.by(() => {
    const half = (sign: number): string => `a${HOLE} ${HOLE} 0 1 0 ${sign * 2 * HOLE} 0`;
    return holes.map(({ x, y }) => `M${x - HOLE} ${y}${half(1)}${half(-1)}Z`).join('');
  });
</script>

<defs>
  <linearGradient id="{id}-frame" x2=".25" y2="1">
    <stop offset="0" stop-color="#2c5ce6" />
    <stop offset="1" stop-color="#16339f" />
  </linearGradient>
  <linearGradient id="{id}-rim" x2="0" y2="1">
    <stop offset=".1" stop-color="#0c1f6e" />
    <stop offset=".55" stop-color="#1c3fb4" />
    <stop offset="1" stop-color="#6b93ff" />
  </linearGradient>
</defs>
<path d={outline + cutOuts} fill="url(#{id}-frame)" fill-rule="evenodd" />
<path
  d="M{CORNER} {lane + 4}H{width - CORNER}"
  stroke="#ffffff"
  stroke-opacity=".3"
  stroke-width="3"
  stroke-linecap="round"
/>
<g fill="none" stroke="url(#{id}-rim)" stroke-width="4.5">
  {#each holes as { x, y }, index (index)}
    <circle cx={x} cy={y} r={HOLE + 1} />
  {/each}
</g>
