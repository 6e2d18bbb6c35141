<!-- Both players side by side. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { RuleSet, Seat } from '../generated/types';
  import PlayerCard from './PlayerCard.svelte';
  import { seated, SEATS, type Seated, type Seating } from './seats';

  interface Props {
    seating: Seating;
    rules: RuleSet;
    toAct: Seat | null;
    settled?: boolean;
    wins?: readonly [number, number] | null;
    /** Each card's second line. */
    detail?: Snippet<[Seated]>;
    /** The picture of a player who is the computer. */
    face?: Snippet;
  }

  let { seating, rules, toAct, settled = true, wins = null, detail, face }: Props = $props();
</script>

<div>
  {#each SEATS as seat (seat)}
    {const who = $derived(seated(seating, seat, rules, settled))}
    <PlayerCard
      name={who.label}
      face={who.player.kind === 'computer' ? face : undefined}
      color={settled ? who.color : null}
      {rules}
      active={seat === toAct}
      wins={wins?.[who.index]}
    >
      {@render detail?.(who)}
    </PlayerCard>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(8rem, 100%), 1fr));
    gap: var(--space-2);
  }

  @container screen (aspect-ratio > 1.1) and (height >= 42rem) {
    div {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
