<!-- A study's own marks and branches, centred on 0,0. They are flat, unlike any piece or advice. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { StudyMark } from './marks';

  const INK = '#2b4fd8';
  const OUTLINES = {
    triangle: 'M0-29 27 18H-27Z',
    square: 'M-22-22H22V22H-22Z',
    circle: 'M-24 0a24 24 0 0 0 48 0a24 24 0 0 0-48 0Z',
    cross: 'M-21-21 21 21M21-21-21 21',
  };

  let { id, mark }: { id: string; mark: StudyMark } = $props();
</script>

{#if mark.kind === 'branch'}
  <circle r={mark.main ? 26 : 19} fill="#ffffff" stroke={INK} stroke-width="6" />
  <use href="#{id}-{mark.color}" transform="scale({mark.main ? 0.42 : 0.27})" />
{:else if mark.shape === 'label'}
  {const letters = $derived([...mark.text].length)}
  {const size = $derived(letters > 3 ? 30 : letters > 1 ? 38 : 52)}
  {const width = $derived(Math.max(68, letters * size * 0.62 + 16))}
  <rect x={-width / 2} y="-34" {width} height="68" rx="18" fill="#ffffff" stroke={INK} />
  <text y={size * 0.35} font-size={size} fill={INK}>{mark.text}</text>
{:else}
  <g fill="none" stroke-linejoin="round">
    <path d={OUTLINES[mark.shape]} stroke="#ffffff" stroke-width="18" />
    <path d={OUTLINES[mark.shape]} stroke={INK} stroke-width="9" />
  </g>
{/if}
