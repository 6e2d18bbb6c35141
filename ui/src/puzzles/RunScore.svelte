<!-- How a run stands: the puzzles solved, the misses left and the time left. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Heart from '@lucide/svelte/icons/heart';
  import { clockText } from '../game/time';
  import type { PuzzleRunView } from '../generated/types';
  import { t } from '../i18n/messages.svelte';

  let { run }: { run: PuzzleRunView } = $props();

  const HURRY_SECONDS = 20;
  const { seconds, solved, lives } = $derived(run);
  const time = $derived(clockText(seconds * 1000));
</script>

<div>
  <span class="tone-good" role="img" aria-label={t('run-solved', { solved })} data-solved={solved}>
    <Check size={16} />{solved}
  </span>
  <span class="tone-bad" role="img" aria-label={t('run-lives', { lives })} data-lives={lives}>
    <Heart size={16} />{lives}
  </span>
  <span class={['time', { 'tone-warn': seconds <= HURRY_SECONDS }]} role="timer">{time}</span>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: flex-end;
    gap: var(--space-1);
    max-width: 60%;
  }

  span {
    display: flex;
    align-items: center;
    gap: 2px;
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    font-variant-numeric: tabular-nums;
    font-weight: 900;
  }

  .time:not(.tone-warn) {
    background: var(--surface);
    box-shadow: var(--shadow);
  }
</style>
