<svelte:options namespace="svg" />

<script lang="ts">
  import type { Family } from '../generated/types';
  import { moveTo, type Geometry } from './geometry';
  import { LOOKS } from './look';
  import { INK, type Mark } from './marks';
  import Signs from './Signs.svelte';

  interface Props {
    id: string;
    geometry: Geometry;
    family: Family;
    marks: Mark[];
  }

  let { id, geometry, family, marks }: Props = $props();
  const isSmall = $derived(family === 'five');
</script>

<g text-anchor="middle" font-weight="800" stroke-linecap="round">
  {#each marks.filter((mark) => 'cell' in mark) as mark, index (index)}
    <g transform={moveTo(geometry, mark.cell)} data-mark={mark.kind} data-at={mark.cell}>
      {#if mark.kind === 'ring'}
        {const paint = $derived(mark.color && LOOKS[family].paints[mark.color === 'first' ? 0 : 1])}
        <circle
          r="43"
          fill="none"
          stroke={mark.color === 'second' ? '#1b2033' : '#ffffff'}
          stroke-width={isSmall ? 24 : 17}
        />
        <circle
          r="44"
          fill="none"
          stroke={paint ?? INK[mark.tone]}
          stroke-width={isSmall ? 15 : 8}
          stroke-dasharray={mark.dashed ? '8 14' : undefined}
        />
      {:else if mark.kind === 'tag'}
        <circle r="44" fill={INK[mark.tone]} stroke="#ffffff" stroke-width="4" />
        <text y="13" font-size={mark.text.length > 3 ? 30 : 37} fill="#ffffff">{mark.text}</text>
      {:else if mark.kind === 'offer'}
        <rect
          x="-37"
          y="-37"
          width="74"
          height="74"
          rx="20"
          fill="#2b4fd8"
          stroke="#ffffff"
          stroke-width="4"
        />
        <text y={mark.number > 9 ? 17 : 20} font-size={mark.number > 9 ? 47 : 56} fill="#ffffff">
          {mark.number}
        </text>
      {:else if mark.kind === 'sign' || mark.kind === 'branch'}
        <Signs {id} {mark} />
      {:else}
        <use href="#{id}-{mark.color}" opacity={mark.text ? 0.8 : 0.55} transform="scale(.86)" />
        {#if mark.text}
          <circle r="24" fill="#ffffff" stroke="#1b2033" stroke-width="2" />
          <text y="12" font-size="33" fill="#1b2033">{mark.text}</text>
        {/if}
      {/if}
    </g>
  {/each}
</g>
