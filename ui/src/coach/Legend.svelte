<!-- The marks of a review, each drawn as the board draws it. -->
<script lang="ts">
  import { familyOf, lookOf } from '../board/look';
  import type { Geometry } from '../board/geometry';
  import type { Mark } from '../board/marks';
  import Marks from '../board/Marks.svelte';
  import PieceDefs from '../board/PieceDefs.svelte';
  import Threats from '../board/Threats.svelte';
  import { otherColor } from '../game/seats';
  import type { Color, RuleSet } from '../generated/types';
  import { t } from '../i18n/messages.svelte';

  let { rules, color }: { rules: RuleSet; color: Color } = $props();
  const id = $props.id();

  const ONE_CELL: Geometry = {
    columns: 1,
    rows: 1,
    width: 120,
    height: 120,
    left: 10,
    top: 10,
    lane: 0,
  };
  const cell = 'a1';
  const family = $derived(familyOf(rules));
  const entries = $derived<Record<string, Mark[]>>({
    piece: [{ kind: 'ring', cell, tone: 'plain', color }],
    cell: [{ kind: 'ring', cell, tone: 'plain', color, dashed: true }],
    threat: [{ kind: 'threat', cells: [], color, wins: [cell] }],
    ghost: [{ kind: 'ghost', cell, color }],
    better: [
      { kind: 'ghost', cell, color: otherColor(color) },
      { kind: 'ring', cell, tone: 'good' },
    ],
  });
</script>

<ul class="small" data-legend>
  {#each Object.entries(entries) as [name, marks] (name)}
    <li>
      <svg viewBox="0 0 120 120" class={lookOf(rules).board} aria-hidden="true">
        <PieceDefs id="{id}-{name}" {family} />
        {#if name === 'piece'}<use href="#{id}-{name}-{color}" x="60" y="60" />{/if}
        <Threats geometry={ONE_CELL} {family} {marks} />
        <Marks id="{id}-{name}" geometry={ONE_CELL} {family} {marks} />
      </svg>
      {t(`legend-${name}`)}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: var(--space-1);
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    line-height: 1.2;
  }

  svg {
    flex: none;
    width: 28px;
    height: 28px;
    border-radius: 6px;
    background: #dfe4f3;
    forced-color-adjust: none;
  }

  .wood {
    background: #e3b872;
  }
</style>
