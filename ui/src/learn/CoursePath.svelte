<!-- A course's lessons as stops on a path, in three chapters. Any of them can be taken. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import BoardArt from '../board/BoardArt.svelte';
  import { range } from '../board/geometry';
  import type { Course } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { lessonPlace, lessonTitle, openLesson } from './course.svelte';
  import { lessonPicture } from './pictures';

  let { course }: { course: Course } = $props();
  const { lessons, next } = $derived(course);

  const IN_A_CHAPTER = 4;
  const total = $derived(lessons.length);
  const done = $derived(lessons.filter(([, progress]) => progress === 'done').length);
</script>

<section class="card stack">
  <header class="row">
    <h2>{t('learn-course')}</h2>
    <span class="muted small" data-lessons-done={done}>{t('learn-count', { done, total })}</span>
    <span class="meter"><span style:width="{(100 * done) / total}%"></span></span>
  </header>
  <div class="chapters">
    {#each range(total / IN_A_CHAPTER) as chapter (chapter)}
      <div>
        <h3 class="muted">{t(`learn-chapter-${chapter + 1}`)}</h3>
        <ol>
          {#each lessons
            .slice(chapter * IN_A_CHAPTER)
            .slice(0, IN_A_CHAPTER) as [id, progress] (id)}
            <li class={progress}>
              <button
                data-lesson={id}
                data-progress={progress}
                aria-current={id === next ? 'step' : undefined}
                title={t(`lesson-${id}-about`)}
                onclick={() => openLesson(id)}
              >
                <span class="stop">
                  <BoardArt view={lessonPicture(id)} plain />
                  <span class="sign" aria-hidden="true">
                    {#if progress === 'done'}
                      <Check size={14} strokeWidth={4} />
                    {:else}
                      {lessonPlace(id).number}
                    {/if}
                  </span>
                </span>
                {lessonTitle(id)}
                {#if progress !== 'new'}<span class="for-readers">
                    {t(`learn-${progress}`)}
                  </span>{/if}
              </button>
            </li>
          {/each}
        </ol>
      </div>
    {/each}
  </div>
</section>

<style>
  section {
    gap: var(--space-3);
    padding-inline: var(--space-2);
  }

  header {
    align-items: baseline;
    justify-content: space-between;
    gap: var(--space-1) var(--space-2);
  }

  header,
  h3 {
    padding-inline: var(--space-2);
  }

  .meter > span {
    background: var(--good);
  }

  .chapters {
    --stop: 56px;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  h3 {
    font-size: var(--text-s);
  }

  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(4.25rem, 100%), 1fr));
  }

  li {
    position: relative;
  }

  /* The path runs behind the stops, and is green as far as they are done. */
  li::before {
    content: '';
    position: absolute;
    inset: calc(var(--space-2) + var(--stop) / 2 - 2px) 0 auto;
    border-top: 4px dotted var(--line);
  }

  li:first-child::before {
    left: 50%;
  }

  li:last-child::before {
    right: 50%;
  }

  .done::before {
    border-top: 4px solid var(--good);
  }

  button {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: var(--space-2);
    width: 100%;
    padding: var(--space-2) 1px var(--space-1);
    border-radius: var(--radius);
    font-size: var(--text-xs);
    font-weight: 700;
    line-height: 1.15;
    hyphens: auto;
    overflow-wrap: anywhere;
  }

  .stop {
    position: relative;
    width: var(--stop);
    height: var(--stop);
    border-radius: var(--space-2);
    background: var(--surface);
    transition: transform 80ms;
  }

  button:hover .stop {
    transform: scale(1.06);
  }

  [aria-current] {
    color: var(--accent);
  }

  [aria-current] .stop {
    outline: 3px solid var(--accent);
    outline-offset: 2px;
  }

  .sign {
    position: absolute;
    top: -8px;
    left: -8px;
    display: grid;
    place-items: center;
    min-width: 2em;
    height: 2em;
    border: 2px solid var(--surface);
    border-radius: 1em;
    background: var(--sunken);
    color: var(--text);
    font-weight: 800;
  }

  :is([aria-current], .begun) .sign {
    background: var(--accent);
    color: var(--on-accent);
  }

  .done .sign {
    background: var(--good);
    color: var(--surface);
  }

  @container screen (width >= 36rem) {
    .chapters {
      --stop: 68px;
    }
  }

  @container screen (width >= 62rem) {
    .chapters {
      --stop: 56px;
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
  }
</style>
