<!-- A lone disc or stone, as an icon. -->
<script lang="ts">
  import type { Color, Family } from '../generated/types';
  import { LOOKS } from './look';
  import PieceDefs from './PieceDefs.svelte';

  let { color, family, size = 28 }: { color: Color; family: Family; size?: number } = $props();
  const id = $props.id();
</script>

<svg viewBox="-50 -50 100 100" width={size} height={size} overflow="visible" aria-hidden="true">
  <PieceDefs {id} {family} />
  {#if LOOKS[family].board === 'wood'}<circle r="49" fill="#dfb46d" />{/if}
  <use href="#{id}-{color}" />
</svg>
