import type { ReadNote } from '../generated/types';
import { t } from '../i18n/messages.svelte';
import { word } from '../i18n/words';

const MOST_NOTES = 4;

/** What was noted while a file was read, as a toast's details, with the time to read them. */
export function notesLook(notes: readonly ReadNote[]): { seconds: number; details: string[] } {
  const details = notes.slice(0, MOST_NOTES).map((note) => word('note', note));
  const more = notes.length - details.length;
  if (more) details.push(t('notes-more', { count: more }));
  return { seconds: 4 + 3 * details.length, details };
}
