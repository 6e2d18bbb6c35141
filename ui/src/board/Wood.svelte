<!-- The wooden board of five in a row. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { moveTo, range, starPoints, UNIT, type Geometry } from './geometry';

  let { id, geometry, plain }: { id: string; geometry: Geometry; plain: boolean } = $props();
  const { columns, rows, width, height, left, top } = $derived(geometry);

  const INK = '#4d3210';
  const GRAIN_LINES = 26;
  const x0 = $derived(left + UNIT / 2);
  const y0 = $derived(top + UNIT / 2);
  const grid = $derived(
    [
      ...range(columns).map((n) => `M${x0 + n * UNIT} ${y0}v${(rows - 1) * UNIT}`),
      ...range(rows).map((n) => `M${x0} ${y0 + n * UNIT}h${(columns - 1) * UNIT}`),
    ].join(''),
  );
  // Sines of the index stand in for chance, so that every board has the same grain.
  const grain = $derived(
    range(GRAIN_LINES).map((n) => {
      const x = width * (0.04 + (0.92 * (n + 0.45 * Math.sin(n * 12.9))) / (GRAIN_LINES - 1));
      const sway = width * 0.02 * Math.sin(n * 0.7 + 1);
      return {
        d: `M${x} 0C${x + sway} ${height * 0.35} ${x - sway} ${height * 0.7} ${x} ${height}`,
        width: width * (0.006 + 0.005 * Math.sin(n * 5.3)),
      };
    }),
  );
</script>

<defs>
  <linearGradient id="{id}-wood" x2=".8" y2="1">
    <stop offset="0" stop-color="#efcd8d" />
    <stop offset=".55" stop-color="#e4b972" />
    <stop offset="1" stop-color="#d6a35a" />
  </linearGradient>
</defs>
<rect {width} {height} rx={Math.min(width * 0.025, 40)} fill="url(#{id}-wood)" />
<g fill="none" stroke="#9a6220" stroke-opacity=".055">
  {#each grain as line, index (index)}
    <path d={line.d} stroke-width={line.width} />
  {/each}
</g>
<path d={grid} stroke={INK} stroke-opacity=".72" stroke-width={plain ? 4 : 2.6} />
<rect
  x={x0}
  y={y0}
  width={(columns - 1) * UNIT}
  height={(rows - 1) * UNIT}
  fill="none"
  stroke={INK}
  stroke-width="5"
/>
<g fill={INK}>
  {#if columns === rows && columns >= 9}
    {#each starPoints(columns) as star (star)}
      <circle r="9" transform={moveTo(geometry, star)} />
    {/each}
  {/if}
</g>
