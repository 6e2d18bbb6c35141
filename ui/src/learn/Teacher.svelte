<!-- What one step of a lesson says, and the way on from it. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { Attachment } from 'svelte/attachments';
  import TapAgain from '../board/TapAgain.svelte';
  import { narrate } from '../game/narration.svelte';
  import { otherColor } from '../game/seats';
  import type { LessonView } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { colorName } from '../i18n/words';
  import { app } from '../state/app.svelte';
  import { navigation } from '../state/navigation.svelte';
  import { lessonPlace, lessonTitle, openLesson } from './course.svelte';
  import { headline, isFinished, optionText, sentence } from './words';

  let { lesson }: { lesson: LessonView } = $props();
  const { id, step, steps, color, found, options, state: stand } = $derived(lesson);
  const rules = $derived(lesson.board.variant.rules);
  const phase = $derived(stand.phase);
  const title = $derived(headline(lesson));
  const text = $derived(sentence(lesson));
  const tally = $derived(found && t('lesson-found', { found: found[0], total: found[1] }));
  const finished = $derived(isFinished(lesson));
  const isRight = $derived(phase === 'solved' && title !== null);
  const next = $derived(lessonPlace(id).next);

  narrate(() => ({
    id,
    rules,
    moves: lesson.moves.map((action, ply) => ({
      action,
      name: colorName(ply % 2 ? otherColor(color) : color, rules),
    })),
    result: isRight ? { text: title ?? '', sound: 'win' } : null,
    instruction:
      phase === 'thinking' ? null : [!isRight && title, text, tally].filter(Boolean).join(' '),
  }));

  /** The way on takes the focus. An Enter that is still held from the move must not press it. */
  const takeFocus: Attachment<HTMLElement> = (button) => {
    button.addEventListener('keydown', (event) => event.repeat && event.preventDefault());
    button.focus({ preventScroll: true });
  };
</script>

<section
  class={['card', phase, { right: isRight }]}
  aria-label={lessonTitle(id)}
  data-lesson-id={id}
  data-step={step}
  data-kind={steps[step]}
  data-phase={phase}
  data-fault={stand.phase === 'wrong' ? stand.fault?.code : undefined}
>
  <TapAgain>
    <div class="words">
      <h1 class={{ 'for-readers': !title }}>
        {#if finished}<Trophy size={22} />{:else if isRight}<CircleCheck size={22} />{/if}
        {title ?? lessonTitle(id)}
      </h1>
      <p data-sentence>{text}</p>
    </div>
  </TapAgain>
  <div class="row">
    {#if finished}
      <button class="button" data-action="leave-lesson" onclick={() => navigation.back()}>
        {t('lesson-leave')}
      </button>
      {#if next}
        <button
          class="button primary"
          data-action="next-lesson"
          onclick={() => openLesson(next)}
          {@attach takeFocus}
        >
          {t('lesson-next-lesson')}
        </button>
      {/if}
    {:else if phase === 'solved'}
      <button
        class="button primary"
        data-action="continue"
        onclick={() => app.run('coach_lesson', { id, step: step + 1 })}
        {@attach takeFocus}
      >
        {t('lesson-next')}
      </button>
    {:else if options.length}
      {#each options as option, place (option)}
        <button
          class={['button', { danger: stand.phase === 'wrong' && stand.option === place }]}
          data-option={option}
          onclick={() => app.run('coach_lesson_choose', { option: place })}
        >
          {optionText(option, lesson)}
        </button>
      {/each}
    {:else if stand.phase === 'wrong' && stand.stands}
      <button
        class="button primary"
        data-action="try-again"
        onclick={() => app.run('coach_lesson_undo', {})}
        {@attach takeFocus}
      >
        {t('lesson-again')}
      </button>
    {:else if tally}
      <span class="badge" data-found={found?.[0]}>{tally}</span>
    {/if}
  </div>
</section>

<style>
  /* Tall enough for the longest sentence and a button, so that the board stays where it is. */
  section {
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    min-height: 11.25rem;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--space-4);
  }

  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    overflow-wrap: anywhere;
  }

  h1 {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    font-size: var(--text-l);
  }

  p {
    line-height: 1.25;
  }

  .right {
    background: var(--good-soft);
  }

  .right h1 {
    color: var(--good);
  }

  .wrong h1 {
    color: var(--bad);
  }

  .button {
    flex: 1 1 auto;
    padding-inline: var(--space-2);
  }

  .badge {
    margin-bottom: var(--space-1);
    font-size: var(--text-s);
  }

  /* A phone on its side has little height, and its board is beside the card. */
  @container screen (aspect-ratio > 1.1) and (height < 34rem) {
    p {
      font-size: var(--text-s);
    }
  }

  @container screen (width >= 36rem) and (height >= 34rem) {
    section {
      gap: var(--space-3);
      min-height: 13.5rem;
      padding: var(--space-4);
    }

    .words {
      gap: var(--space-2);
    }

    h1 {
      font-size: var(--text-xl);
    }

    p {
      font-size: var(--text-l);
    }
  }

  @container screen (aspect-ratio > 1.1) and (height >= 34rem) {
    section {
      min-height: 19.5rem;
    }
  }
</style>
