<!--
  The numbers and letters at the edge of a board in play. They are not SVG text, which WebKit sets
  anew at every layout of the page: that cost more than all the rest of a move.
-->
<script lang="ts">
  import type { RuleSet } from '../generated/types';
  import type { Geometry } from './geometry';
  import { lettering } from './lettering';

  let {
    geometry,
    rules,
    numbersRows,
  }: { geometry: Geometry; rules: RuleSet; numbersRows: boolean } = $props();
  const { ink, size, labels } = $derived(lettering(geometry, rules, numbersRows));
</script>

<div style:color={ink} style:--size={size / geometry.width}>
  {#each labels as { x, y, text }, index (index)}
    <span
      style:left="{(100 * x) / geometry.width}%"
      style:top="{(100 * y) / geometry.height}%"
      data-label={text}
    ></span>
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    contain: strict;
    font-size: calc(var(--width) * var(--size));
    font-weight: 800;
    line-height: 1;
    text-align: center;
  }

  span {
    position: absolute;
    width: 2em;
    margin: -0.5em -1em;
  }

  span::before {
    content: attr(data-label);
  }
</style>
