<!-- What the coach says about the position on the review's board. -->
<script lang="ts">
  import Diamond from '@lucide/svelte/icons/diamond';
  import { familyOf } from '../board/look';
  import TapAgain from '../board/TapAgain.svelte';
  import type { LineKind, ReviewView } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import LessonLink from '../learn/LessonLink.svelte';
  import { app } from '../state/app.svelte';
  import { moveTitle, placeText, standingText, VERDICTS, verdictText } from './verdicts';

  let { review }: { review: ReviewView } = $props();
  const { verdict, line, board, at } = $derived(review);
  const rules = $derived(board.variant.rules);

  const sentence = $derived.by(() => {
    if (line?.kind === 'own') {
      if (board.status !== 'playing') return t('error-game-over');
      if (!line.reply) return t('turn-thinking');
      const standing = standingText(line.reply.value, board.turn, rules);
      return t('line-reply', { place: placeText(line.reply.cell, rules), standing });
    }
    if (line?.kind === 'better' && verdict) {
      const standing = standingText(verdict.before, verdict.color, rules);
      return t('line-better-about', { place: placeText(line.cells[0] ?? '', rules), standing });
    }
    if (verdict) return verdictText(verdict, rules);
    return t(at ? 'review-waiting' : 'review-how');
  });
  const lines = $derived<[LineKind, number | undefined][]>([
    ['refutation', verdict?.refutation.length],
    ['better', verdict?.betterLine.length],
  ]);
</script>

<section class="card" aria-label={t('screen-review')}>
  <div class="words" aria-live="polite" aria-atomic="true">
    <div class="row">
      <h1>{line ? t(`line-${line.kind}`) : moveTitle(review, at - 1)}</h1>
      {#if line}
        <span class="badge">{line.shown} / {line.cells.length}</span>
      {:else if verdict}
        <span class="badge tone-{VERDICTS[verdict.verdict].tone}" data-verdict={verdict.verdict}>
          {t(`verdict-${verdict.verdict}`)}
        </span>
        {#if verdict.index === review.turningPoint}
          <span class="badge" data-turning-point>
            <Diamond size={10} fill="currentColor" />{t('turning-point')}
          </span>
        {/if}
      {/if}
    </div>
    <TapAgain><p class="small" data-reason={verdict?.reason?.code}>{sentence}</p></TapAgain>
    {#if verdict && !line}
      <p class="muted standing">
        {t(verdict.after.kind === 'estimate' ? 'standing-estimated' : 'standing-proven', {
          standing: standingText(verdict.after, verdict.color, rules, 1),
        })}
      </p>
    {/if}
  </div>
  <div class="row buttons">
    {#if line}
      <button
        class="button"
        data-action="leave-line"
        onclick={() => app.run('coach_go', { to: at })}
      >
        {t('line-leave')}
      </button>
    {:else}
      {#each lines.filter(([, length]) => length) as [kind] (kind)}
        <button class="button" data-action={kind} onclick={() => app.run('coach_line', { kind })}>
          {t(`line-show-${kind}`)}
        </button>
      {/each}
      {#if verdict?.reason}<LessonLink game={familyOf(rules)} code={verdict.reason.code} />{/if}
    {/if}
  </div>
</section>

<style>
  /* Tall enough for the longest comment, so that stepping does not resize the board. */
  section {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    gap: var(--space-1);
    min-height: 10.25rem;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--space-4);
  }

  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
  }

  .words .row {
    gap: 2px var(--space-1);
  }

  h1 {
    max-width: 100%;
    margin-right: var(--space-1);
    font-size: var(--text-s);
  }

  p {
    line-height: 1.25;
  }

  .standing {
    font-size: var(--text-xs);
  }

  .button {
    flex: 1 1 auto;
    padding-inline: var(--space-2);
    font-size: var(--text-s);
  }

  @container screen (aspect-ratio > 1.1) and (height >= 34rem) {
    section {
      min-height: 14rem;
      padding: var(--space-3);
    }

    .words {
      gap: var(--space-2);
    }

    h1,
    p {
      font-size: var(--text-m);
    }
  }
</style>
