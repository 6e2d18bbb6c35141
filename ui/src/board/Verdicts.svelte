<!-- What the rules say of a position: its forbidden points and its winning lines. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { BoardView } from '../generated/types';
  import { loopPath, moveTo, type Geometry } from './geometry';
  import { lookOf } from './look';

  let { view, geometry }: { view: BoardView; geometry: Geometry } = $props();
  const framed = $derived(lookOf(view.variant.rules).board === 'frame');
  const [edge, paint] = $derived(framed ? ['#0c1f6e', '#ffffff'] : ['#ffffff', '#d81e3f']);
</script>

{#each view.forbidden as { cell } (cell)}
  <g transform={moveTo(geometry, cell)} stroke-linecap="round" data-forbidden={cell}>
    <path d="M-19-19 19 19M19-19-19 19" stroke="#ffffff" stroke-width="20" />
    <path d="M-19-19 19 19M19-19-19 19" stroke="#c81734" stroke-width="11" />
  </g>
{/each}
{#each view.winningLines as line (line.join())}
  {const loop = $derived(loopPath(geometry, line, 49))}
  <g fill="none" stroke-linecap="round" data-winning-line={line.join(' ')}>
    <path d={loop} stroke={edge} stroke-width="15" />
    <path d={loop} stroke={paint} stroke-width="9" />
  </g>
{/each}
