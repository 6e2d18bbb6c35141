<!-- The numbers and letters at the edge of an exported picture. -->
<script lang="ts">
  import type { RuleSet } from '../generated/types';
  import type { Geometry } from './geometry';
  import { lettering } from './lettering';

  let { geometry, rules }: { geometry: Geometry; rules: RuleSet } = $props();
  const { ink, size, labels } = $derived(lettering(geometry, rules));
</script>

<svg
  xmlns="http://www.w3.org/2000/svg"
  viewBox="0 0 {geometry.width} {geometry.height}"
  fill={ink}
  font-family="Nunito, system-ui, sans-serif"
  font-size={size}
  font-weight="800"
  text-anchor="middle"
>
  {#each labels as { x, y, text } (text)}<text {x} y={y + size * 0.35}>{text}</text>{/each}
</svg>
