<!-- An opponent's face, filling a square parent. It is decoration: put the name beside it. -->
<script lang="ts">
  import { drawingOf, INK } from './drawings';

  interface Props {
    level: number;
    mood?: 'neutral' | 'happy' | 'sad';
  }

  let { level, mood = 'neutral' }: Props = $props();

  const { backdrop, shapes, eyes, mouth } = $derived(drawingOf(level));
</script>

<svg viewBox="0 0 64 64" aria-hidden="true" data-face={level} data-mood={mood}>
  <circle cx="32" cy="32" r="32" fill={backdrop} />
  {#each shapes as [fill, d] (d)}<path {fill} {d} />{/each}
  <g fill="none" stroke={INK} stroke-width="1.8" stroke-linecap="round" stroke-linejoin="round">
    {#each [-1, 1] as side (side)}
      {@const x = 32 + side * eyes[0]}
      {@const y = eyes[1]}
      {#if mood === 'happy'}
        <path d="M{x - 3.2} {y + 1.5}q3.2-5.5 6.4 0" stroke-width="2.2" />
      {:else}
        <circle cx={x} cy={y} r="2.5" fill={INK} />
        <circle cx={x + 1} cy={y - 1.2} r="1.1" fill="#fff" stroke="none" />
      {/if}
      {#if mood === 'sad'}<path d="M{x - side * 2} {y - 7}l{side * 5.5} 2.4" />{/if}
    {/each}
    {#if mood === 'sad'}
      <path
        d="M{34.5 + eyes[0]} {eyes[1] + 3.5}q4.5 7 0 7t0-7z"
        fill="#4db5ff"
        stroke="#fff"
        stroke-width="0.8"
      />
    {/if}
    {#if mouth !== null}
      {#if mood === 'happy'}
        <path d="M27.5 {mouth}h9q-1 4.6-4.5 4.6t-4.5-4.6z" fill="#e2506b" stroke-width="1.4" />
      {:else if mood === 'sad'}
        <path d="M28.5 {mouth + 3}q3.5-3.6 7 0" />
      {:else}
        <path d="M28 {mouth + 0.5}q4 3.6 8 0" />
      {/if}
    {/if}
  </g>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
