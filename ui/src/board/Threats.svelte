<!-- Each threat as a loop in its owner's colour, with a sign on the cell that would win. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Family } from '../generated/types';
  import { loopPath, moveTo, type Geometry } from './geometry';
  import { LOOKS } from './look';
  import type { Mark } from './marks';

  let { geometry, family, marks }: { geometry: Geometry; family: Family; marks: Mark[] } = $props();
  const { paints, board } = $derived(LOOKS[family]);
</script>

{#each marks.filter((mark) => mark.kind === 'threat') as { cells, color, wins }, index (index)}
  {const paint = $derived(paints[color === 'first' ? 0 : 1])}
  {const edge = $derived(color === 'first' ? '#ffffff' : '#1b2033')}
  {const d = $derived(loopPath(geometry, cells, board === 'frame' ? 48 : 55))}
  <g fill="none" stroke-linecap="round" data-mark="band" data-color={color}>
    <g stroke-dasharray={wins.length ? undefined : '22 22'}>
      <path {d} stroke={edge} stroke-width={board === 'frame' ? 10 : 14} />
      <path {d} stroke={paint} stroke-width={board === 'frame' ? 7 : 9} />
    </g>
    {#each wins as cell (cell)}
      <!-- Where both colours would win on one cell, the two signs stand side by side. -->
      {const isShared = $derived(
        marks.some((m) => m.kind === 'threat' && m.color !== color && m.wins.includes(cell)),
      )}
      {const aside = $derived(color === 'first' ? -20 : 20)}
      <g
        transform="{moveTo(geometry, cell)}{isShared ? ` translate(${aside}) scale(.7)` : ''}"
        stroke={edge}
        data-completes={cell}
      >
        <path d="M0-30 30 0 0 30-30 0Z" fill={paint} stroke-width="3" stroke-linejoin="round" />
        <path d="M0-13V2M0 13v.1" stroke-width="7" />
      </g>
    {/each}
  </g>
{/each}
