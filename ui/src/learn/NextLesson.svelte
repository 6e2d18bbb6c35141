<!-- The one thing to do next in a course. -->
<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import BoardArt from '../board/BoardArt.svelte';
  import type { Course } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { lessonPlace, lessonTitle, openLesson } from './course.svelte';
  import { lessonPicture } from './pictures';

  let { course }: { course: Course } = $props();
  const { game, next, lessons, suggested } = $derived(course);
  const isBegun = $derived(lessons.some(([id, progress]) => id === next && progress === 'begun'));
  const why = $derived.by(() => {
    if (suggested) return t('learn-suggested');
    return t(lessons.every(([, progress]) => progress === 'new') ? 'learn-first' : 'learn-next');
  });
</script>

<section class="card {game}" data-next-lesson={next}>
  {#if next}
    <div class="art"><BoardArt view={lessonPicture(next)} plain /></div>
    <div class="words">
      <p class="why small">{why}</p>
      <h2>{lessonPlace(next).number}. {lessonTitle(next)}</h2>
      <p class="small">{t(`lesson-${next}-about`)}</p>
    </div>
    <button class="button primary" data-action="start-lesson" onclick={() => openLesson(next)}>
      {t(isBegun ? 'learn-continue' : 'learn-start')}
    </button>
  {:else}
    <span class="why"><Trophy size={48} /></span>
    <div class="words">
      <h2>{t('learn-all-done')}</h2>
      <p class="small">{t('learn-all-done-about')}</p>
    </div>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-3) var(--space-4);
    background: var(--accent-soft);
  }

  .five {
    background: var(--warn-soft);
  }

  .art {
    flex: none;
    width: 84px;
    height: 84px;
    transform: rotate(-4deg);
  }

  .words {
    display: grid;
    flex: 100 1 10rem;
    gap: 2px;
    min-width: 0;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  .why {
    color: var(--accent);
    font-weight: 800;
  }

  .five .why {
    color: var(--warn);
  }

  .button {
    flex: 1 1 auto;
    min-height: 52px;
    padding-inline: var(--space-5);
  }

  @container screen (width >= 44rem) {
    section {
      gap: var(--space-5);
      padding: var(--space-5);
    }

    .art {
      width: 112px;
      height: 112px;
    }

    h2 {
      font-size: var(--text-xl);
    }

    .small {
      font-size: var(--text-m);
    }
  }
</style>
