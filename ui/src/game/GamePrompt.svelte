<script lang="ts">
  import { openReview } from '../coach/focus.svelte';
  import type { PlayView } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { app } from '../state/app.svelte';
  import Prompt from './Prompt.svelte';
  import { detail, headline } from './prompts';

  let { game }: { game: PlayView } = $props();
  const hint = $derived(app.snapshot.advice.hint);
  const more = $derived.by(() => {
    if (game.mustPass) return t('must-pass');
    return (
      detail(game) ?? (game.score.draws ? t('score-draws', { count: game.score.draws }) : null)
    );
  });
</script>

<Prompt status={game.board.status} headline={headline(game)} detail={more}>
  {#each game.choices as choice (choice)}
    <button
      class={['button', { primary: choice === hint }]}
      data-action={choice}
      onclick={() => app.run('choose', { choice })}
    >
      {t(`action-${choice}`)}
    </button>
  {/each}
  {#if game.mustPass}
    <button class="button primary" data-action="pass" onclick={() => app.run('pass', {})}>
      {t('action-pass')}
    </button>
  {/if}
  {#if !game.unavailable.rematch}
    <button class="button" data-action="review" onclick={() => openReview(game.id)}>
      {t('review')}
    </button>
    <button class="button primary" data-action="rematch" onclick={() => app.run('rematch', {})}>
      {t('rematch')}
    </button>
  {/if}
</Prompt>
