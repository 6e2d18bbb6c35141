<!-- The marks that run along a line. They lie under the stones, so that they hide nothing. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { spanPath, type Geometry } from './geometry';
  import { INK, type Mark } from './marks';

  let { geometry, marks }: { geometry: Geometry; marks: Mark[] } = $props();
</script>

{#each marks.filter((mark) => mark.kind === 'band') as { cells, tone, faint }, index (index)}
  <path
    d={spanPath(geometry, cells)}
    stroke={INK[tone]}
    stroke-width="116"
    stroke-opacity={faint ? 0.55 : 0.9}
    stroke-linecap="round"
    data-mark="band"
  />
{/each}
