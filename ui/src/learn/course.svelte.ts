// The lessons' names and order, and the way into one.
import { COURSES, type Family, type LessonId } from '../generated/types';
import { t } from '../i18n/messages.svelte';
import { app } from '../state/app.svelte';
import { navigation } from '../state/navigation.svelte';

/** The game whose course Learn shows, once the player has chosen one. */
export const shown = $state<{ game: Family | null }>({ game: null });

export function lessonTitle(id: LessonId): string {
  return t(`lesson-${id}-title`);
}

/** A lesson's game, its number from 1, and the lesson after it. */
export function lessonPlace(id: LessonId): { game: Family; number: number; next?: LessonId } {
  const game = COURSES.four.some((lesson) => lesson.id === id) ? 'four' : 'five';
  const index = COURSES[game].findIndex((lesson) => lesson.id === id);
  return { game, number: index + 1, next: COURSES[game][index + 1]?.id };
}

/** Goes on with a lesson where it was left. */
export async function openLesson(id: LessonId): Promise<void> {
  if (!(await app.run('coach_lesson', { id, step: null }))) return;
  shown.game = lessonPlace(id).game;
  navigation.go('lesson');
}
