<!-- The two pieces, centred on 0,0, to be drawn with <use href="#{id}-first"> and "-second". -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Family } from '../generated/types';
  import { LOOKS } from './look';

  let { id, family }: { id: string; family: Family } = $props();

  const STAR =
    'M0-23 6.6-8.6 22-6.8 10.6 3.9 13.6 19.2 0 11.6-13.6 19.2-10.6 3.9-22-6.8-6.6-8.600Z';
  const DISCS = [
    { color: 'first', light: '#ff6b62', body: '#e5302f', dark: '#a8161f', shine: '#ff9d94' },
    { color: 'second', light: '#ffe873', body: '#ffc91f', dark: '#d18f00', shine: '#fff6bd' },
  ];
  const STONES = [
    { color: 'first', light: '#7b8190', body: '#262930', dark: '#0a0b0e', edge: '#000000' },
    { color: 'second', light: '#ffffff', body: '#f4f3ee', dark: '#c4c3bc', edge: '#8a8577' },
  ];
</script>

{#snippet emblem(color: string, paint: string, y: number)}
  <g transform="translate(0 {y})" stroke={paint} stroke-linejoin="round">
    {#if color === 'first'}
      <circle r="15" fill="none" stroke-width="8" />
    {:else}
      <path d={STAR} transform="scale(.88)" fill={paint} stroke-width="4" />
    {/if}
  </g>
{/snippet}

<defs>
  {#if LOOKS[family].piece === 'disc'}
    {#each DISCS as { color, light, body, dark, shine } (color)}
      <linearGradient id="{id}-{color}-paint" x2="0" y2="1">
        <stop offset="0" stop-color={light} />
        <stop offset=".55" stop-color={body} />
      </linearGradient>
      <g id="{id}-{color}">
        <circle r="43" fill="url(#{id}-{color}-paint)" />
        <circle r="31" cy="1.5" fill={shine} />
        <circle r="31" cy="-1.5" fill={dark} />
        <circle r="30.5" cy=".5" fill={body} />
        {@render emblem(color, shine, 2.5)}
        {@render emblem(color, dark, 0.5)}
      </g>
    {/each}
  {:else}
    <radialGradient id="{id}-shadow">
      <stop offset=".72" stop-color="#2b1700" stop-opacity=".42" />
      <stop offset="1" stop-color="#2b1700" stop-opacity="0" />
    </radialGradient>
    {#each STONES as { color, light, body, dark, edge } (color)}
      <radialGradient id="{id}-{color}-paint" cx=".36" cy=".3" r=".78">
        <stop offset="0" stop-color={light} />
        <stop offset=".42" stop-color={body} />
        <stop offset="1" stop-color={dark} />
      </radialGradient>
      <g id="{id}-{color}">
        <circle r="51" cx="3" cy="6" fill="url(#{id}-shadow)" />
        <circle r="45" fill="url(#{id}-{color}-paint)" stroke={edge} stroke-width="1.2" />
      </g>
    {/each}
  {/if}
</defs>
