<!-- Leads from the reason for a mistake to the lesson about it, if there is one. -->
<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import { COURSES, type Family } from '../generated/types';
  import { t } from '../i18n/messages.svelte';
  import { lessonTitle, openLesson } from './course.svelte';

  /** `compact` leaves out the word, for a row that is full. */
  let { game, code, compact = false }: { game: Family; code: string; compact?: boolean } = $props();
  const id = $derived(COURSES[game].find(({ reasons }) => reasons.includes(code))?.id);
</script>

{#if id}
  {const label = $derived(t('lesson-link', { title: lessonTitle(id) }))}
  <button
    class="button"
    data-action="lesson"
    data-lesson={id}
    aria-label={label}
    title={label}
    onclick={() => openLesson(id)}
  >
    <GraduationCap size={18} />{compact ? '' : t('screen-lesson')}
  </button>
{/if}

<style>
  .button {
    flex: 1 1 auto;
    gap: var(--space-1);
    min-width: var(--target);
    padding-inline: var(--space-2);
    font-size: var(--text-s);
  }
</style>
