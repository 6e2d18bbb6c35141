<!-- A played piece, centred on 0,0. `id` names the drawing's PieceDefs. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Stone } from '../generated/types';

  interface Props {
    id: string;
    stone: Stone;
    isDisc: boolean;
    isLast: boolean;
    number?: number;
  }

  let { id, stone, isDisc, isLast, number }: Props = $props();
  const { cell, color } = $derived(stone);
  const ink = $derived(color === 'first' ? '#ffffff' : '#1b2033');
</script>

<use href="#{id}-{color}" />
{#if number}
  {#if isDisc}<circle r="27" fill={color === 'first' ? '#c9202a' : '#ffc91f'} />{/if}
  <text y="13" font-size="38" font-weight="800" text-anchor="middle" fill={ink}>{number}</text>
{/if}
{#if isLast}
  <circle
    data-last={cell}
    r={isDisc || number ? 34 : 17}
    fill="none"
    stroke={ink}
    stroke-width={isDisc || number ? 5 : 8}
  />
{/if}
