<!--
  The numbers and letters at a board's edge, to lay over its picture. They have a drawing of their
  own because WebKit sets a drawing's text anew at every change to it, which would slow each move.
-->
<script lang="ts">
  import { RULE_SETS, type RuleSet } from '../generated/types';
  import { letter, range, UNIT, type Geometry } from './geometry';
  import { lookOf } from './look';

  let { geometry, rules }: { geometry: Geometry; rules: RuleSet } = $props();
  const { gravity } = $derived(RULE_SETS[rules]);
  const framed = $derived(lookOf(rules).board === 'frame');
  const { columns, rows, width, height, left, top } = $derived(geometry);
  const size = $derived(framed ? 22 : 14 + columns * 1.4);
</script>

<svg
  xmlns="http://www.w3.org/2000/svg"
  viewBox="0 0 {width} {height}"
  fill={framed ? '#c5d4ff' : '#4d3210'}
  font-family="Nunito, system-ui, sans-serif"
  font-size={size}
  font-weight="800"
  text-anchor="middle"
  aria-hidden="true"
>
  {#each range(columns) as n (n)}
    <text x={left + (n + 0.5) * UNIT} y={height - 19}>{gravity ? n + 1 : letter(n)}</text>
    {#if !gravity}
      <text x={left * 0.62} y={top + (n + 0.5) * UNIT + size * 0.35}>{rows - n}</text>
    {/if}
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    contain: strict;
    forced-color-adjust: none;
  }
</style>
