<!-- What the coach says about the position on the review's board. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Diamond from '@lucide/svelte/icons/diamond';
  import { familyOf } from '../board/look';
  import TapAgain from '../board/TapAgain.svelte';
  import type { LineKind, ReviewView } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import LessonLink from '../learn/LessonLink.svelte';
  import { app } from '../state/app.svelte';
  import { fit } from './fit';
  import { lineText, moveTitle, standingText, storyText, verdictText, WAITING } from './sentences';
  import { turningPointOf } from './turning-point';
  import { VERDICTS } from './verdicts';

  let { review }: { review: ReviewView } = $props();
  const { verdict, line, board, at, story, step } = $derived(review);
  const rules = $derived(board.variant.rules);
  const told = $derived(line || step === null ? undefined : story?.steps[step]);
  /** A step that tells of no error of the loser's has no use for the verdict. */
  const judged = $derived(line || (told && step !== 0 && !told.reason) ? null : verdict);

  const title = $derived.by(() => {
    if (line) return t(`line-${line.kind}`);
    return told ? t(`story-title-${told.point.code}`) : moveTitle(review, at - 1);
  });
  const words = $derived.by(() => {
    if (line) return lineText(review);
    if (story && told) return storyText(review, story.loser, told);
    const isBlocked = review.blockedLines.some((five) => five.some((cell) => cell === board.last));
    if (isBlocked && !verdict?.reason) return t('blocked-idle');
    if (verdict) return verdictText(verdict, rules);
    if (!at) return t('review-how');
    return t('review-progress', {
      done: review.points.filter(Boolean).length,
      total: review.moves.length,
    });
  });
  const footnote = $derived.by(() => {
    if (told?.point.code === 'ended') return null;
    // A sentence that counts the moves of its own win needs no second count.
    if (
      !judged ||
      (judged.reason && 'moves' in judged.reason && !WAITING.includes(judged.reason.code))
    )
      return null;
    const standing = standingText(judged.after, judged.color, rules, 1);
    return t(judged.after.kind === 'estimate' ? 'standing-estimated' : 'standing-proven', {
      standing,
    });
  });
  const lines = $derived.by((): LineKind[] => {
    const isAdvice = told?.owner === story?.loser && told?.cells.length === 1;
    return [
      ...(judged?.refutation.length ? (['refutation'] as const) : []),
      ...((judged || isAdvice) && verdict?.betterLine.length ? (['better'] as const) : []),
    ];
  });

  const tell = (step: number): void => void app.run('coach_story', { step });
  const leave = (): unknown => (step === null ? app.run('coach_go', { to: at }) : tell(step));
</script>

<section class="card" aria-label={t('screen-review')} data-story={told?.point.code}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long comment must scroll by keyboard too) -->
  <div
    class="words"
    aria-live="polite"
    aria-atomic="true"
    tabindex="0"
    {@attach fit([title, words, footnote])}
  >
    <div class="row">
      <h1>{title}</h1>
      {#if line}
        <span class="badge">{line.shown} / {line.cells.length}</span>
      {:else if judged && (!told || told.reason)}
        <span class="badge tone-{VERDICTS[judged.verdict].tone}" data-verdict={judged.verdict}>
          {t(`verdict-${judged.verdict}`)}
        </span>
        {#if judged.index === turningPointOf(review)}
          <span class="badge" title={t('turning-point')} data-turning-point>
            <Diamond size={10} fill="currentColor" />
            <span class={{ 'for-readers': told }}>{t('turning-point')}</span>
          </span>
        {/if}
      {/if}
      {#if told && story && step !== null && story.steps.length > 1}
        <span
          class="dots"
          role="img"
          aria-label={t('story-steps', { step: step + 1, steps: story.steps.length })}
        >
          {#each story.steps, index (index)}<i class={{ reached: index <= step }}></i>{/each}
        </span>
      {/if}
    </div>
    <TapAgain>
      <p class="small" data-reason={(line ? verdict : judged)?.reason?.code}>{words}</p>
    </TapAgain>
    {#if footnote}<p class="muted footnote">{footnote}</p>{/if}
  </div>
  <div class="row buttons">
    {#if line}
      <button class="button" data-action="leave-line" onclick={leave}>{t('line-leave')}</button>
      {#if line.shown < line.cells.length}
        <button
          class="button primary"
          data-action="line-next"
          data-repeats
          onclick={() => app.run('coach_step', { forward: true })}
        >
          {t('story-next')}<ChevronRight size={18} />
        </button>
      {/if}
    {:else}
      {#if told && step}
        <button
          class="button back"
          data-action="story-back"
          aria-label={t('story-back')}
          onclick={() => tell(step - 1)}
        >
          <ChevronLeft size={18} />
        </button>
      {/if}
      {#each lines as kind (kind)}
        <button class="button" data-action={kind} onclick={() => app.run('coach_line', { kind })}>
          {t(`line-show-${kind}`)}
        </button>
      {/each}
      {#if verdict?.reason && lines.length}
        <LessonLink game={familyOf(rules)} code={verdict.reason.code} compact={Boolean(told)} />
      {/if}
      {#if told && story && step !== null && story.steps.length > 1}
        {const next = $derived((step + 1) % story.steps.length)}
        <button
          class={['button', { primary: next }]}
          data-action="story-next"
          aria-label={next ? t('story-next') : undefined}
          onclick={() => tell(next)}
        >
          {#if next}{lines.length > 1 ? '' : t('story-next')}<ChevronRight size={18} />{:else}{t(
              'story-again',
            )}{/if}
        </button>
      {/if}
    {/if}
  </div>
</section>

<style>
  /* Its height is fixed, so that the board keeps its size whatever is said. */
  section {
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    height: 9.125rem;
    padding: var(--space-1) var(--space-2) var(--space-2);
    border-radius: var(--space-4);
  }

  .words {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 2px;
    overflow-y: auto;
    padding-inline: var(--space-1);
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
    line-height: 1.2;
  }

  .footnote,
  .words:global([data-tight]) p {
    font-size: var(--text-xs);
  }

  .dots {
    display: flex;
    gap: var(--space-1);
    margin-left: auto;
  }

  .dots i {
    width: 8px;
    height: 8px;
    border: 1.5px solid var(--accent);
    border-radius: 50%;
  }

  .dots .reached {
    background: var(--accent);
  }

  .buttons {
    flex-wrap: nowrap;
    gap: var(--space-1);
  }

  .button {
    flex: 1 1 auto;
    gap: 2px;
    min-width: var(--target);
    padding: 0 var(--space-1);
    font-size: var(--text-s);
    line-height: 1.1;
    overflow-wrap: normal;
  }

  .back {
    flex: none;
  }

  /* A story's sentence and its reason fill a phone's card, and say what is proven themselves. */
  @container screen (aspect-ratio <= 1.1) and (height < 44rem) {
    [data-story] .words:has([data-reason]) .footnote {
      display: none;
    }
  }

  @container screen (aspect-ratio <= 1.1) and (height >= 44rem) {
    section {
      height: 12rem;
    }
  }

  @container screen (aspect-ratio > 1.1) and (height >= 34rem) {
    section {
      height: 15rem;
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
