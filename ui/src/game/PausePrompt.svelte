<!-- What a teaching game says when it has stopped after a mistake. -->
<script lang="ts">
  import StarOff from '@lucide/svelte/icons/star-off';
  import { untrack } from 'svelte';
  import { sentence } from '../coach/sentences';
  import type { BoardView, Pause } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { app } from '../state/app.svelte';
  import { feedback } from '../state/feedback.svelte';
  import Prompt from './Prompt.svelte';
  import { otherColor } from './seats';

  let { pause, board }: { pause: Pause; board: BoardView } = $props();
  const { missed, guess, reason } = $derived(pause);
  const say = (prefix: string, coded: Parameters<typeof sentence>[1]): string =>
    sentence(prefix, coded, otherColor(board.turn), board.variant.rules);

  const headline = $derived.by(() => {
    if (reason) return t(guess ? 'pause-found' : 'pause-shown');
    return say('pause', { code: missed ? 'missed' : 'allowed' });
  });
  const detail = $derived(
    reason ? say('reason', reason) : say('pause', { code: guess ? 'wrong' : 'look', cell: guess }),
  );

  $effect(() => {
    const words = t('sentences', { one: headline, two: detail });
    untrack(() => feedback.announce(words));
  });
</script>

{#snippet cost()}
  {const label = $derived(t('teaching-about'))}
  <span class="cost" role="img" aria-label={label} title={label}><StarOff size={12} /></span>
{/snippet}

<div data-pause={reason ? 'shown' : 'looking'}>
  <Prompt status={board.status} {headline} {detail} result={null}>
    <button class="button primary" data-action="take-back" onclick={() => app.run('undo', {})}>
      {t('pause-take-back')}{@render cost()}
    </button>
    {#if !reason}
      <button class="button" data-action="show-me" onclick={() => app.run('guess', { cell: null })}>
        {t('pause-show')}{@render cost()}
      </button>
    {/if}
    <button class="button" data-action="carry-on" onclick={() => app.run('carry_on', {})}>
      {t('pause-carry-on')}
    </button>
  </Prompt>
</div>

<style>
  /* The words keep the whole width, however few buttons there are. */
  div {
    --least: 100%;
  }

  div :global(.row) {
    flex: 1;
  }

  /* They grow to fill the row, and so need little padding to stay in one. */
  [data-pause] button.button[data-action] {
    position: relative;
    padding-inline: var(--space-1);
  }

  /* On the corner, since three buttons fill a phone's width. */
  .cost {
    position: absolute;
    top: -4px;
    right: -2px;
    display: grid;
    padding: 2px;
    border: 1px solid var(--outline);
    border-radius: 50%;
    background: var(--surface);
    color: var(--warn);
  }
</style>
