<!-- A lone disc or stone, as an icon. -->
<script lang="ts">
  import type { Color } from '../generated/types';
  import PieceDefs from './PieceDefs.svelte';

  let { color, gravity, size = 28 }: { color: Color; gravity: boolean; size?: number } = $props();
  const id = $props.id();
</script>

<svg viewBox="-50 -50 100 100" width={size} height={size} overflow="visible" aria-hidden="true">
  <PieceDefs {id} {gravity} />
  {#if !gravity}<circle r="49" fill="#dfb46d" />{/if}
  <use href="#{id}-{color}" />
</svg>
