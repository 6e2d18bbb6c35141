import { untrack } from 'svelte';
import type { Args, CommandName } from '../gateway';
import type { Action, StudyFocus } from '../generated/types';
import { t } from '../i18n/messages.svelte';
import { app } from '../state/app.svelte';
import { feedback } from '../state/feedback.svelte';
import { navigation, type Screen } from '../state/navigation.svelte';
import { desk } from './desk.svelte';

const FOCUS: Partial<Record<Screen, StudyFocus>> = { studies: 'shelf', study: 'board' };

/** Tells the back end which of the study's screens is in view. Call it while mounting. */
export function followStudyFocus(): void {
  const focus = $derived(FOCUS[navigation.screen] ?? null);
  let told: StudyFocus | null = null;
  $effect(() => {
    const wanted = { focus };
    if (focus !== told) untrack(() => void app.run('study_focus', wanted));
    told = focus;
  });
  // A study from a file can arrive while a position is being set up.
  const opened = $derived(app.snapshot.study.opened);
  // Before the shell goes to its board, so that Back leads to the shelf that holds it.
  $effect.pre(() => {
    if (opened && untrack(() => navigation.screen) === 'library') {
      untrack(() => navigation.go('studies'));
    }
  });
  $effect(() => {
    if (opened) [desk.isSettingUp, desk.origin] = [false, null];
  });
}

/** Runs a command that puts a study on the board, and goes there. */
export async function openStudy<Name extends CommandName>(
  name: Name,
  args: Args<Name>,
): Promise<boolean> {
  const isOpen = await app.run(name, args);
  if (isOpen) {
    [desk.tool, desk.isSettingUp, desk.origin] = ['move', false, null];
    navigation.go('study');
  }
  return isOpen;
}

/** The board stays where it is, so the player is told. */
export async function addLine(line: Action[]): Promise<void> {
  if (await app.run('study_play', { line, stay: true })) feedback.confirm(t('study-line-added'));
}
