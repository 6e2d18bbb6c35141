// What a lesson says at each moment.
import { placeText } from '../coach/sentences';
import { otherColor } from '../game/seats';
import type { LessonFault, LessonView } from '../generated/types';
import { t } from '../i18n/messages.svelte';
import { colorName } from '../i18n/words';

export function isFinished({ state, step, steps }: LessonView): boolean {
  return state.phase === 'solved' && step === steps.length - 1;
}

/** The task or the verdict. A step that only shows something has neither. */
export function headline(lesson: LessonView): string | null {
  const { goal, state, step, steps } = lesson;
  if (!goal) return null;
  if (state.phase === 'wrong') return t('lesson-wrong');
  if (state.phase === 'solved') return t(isFinished(lesson) ? 'lesson-finished' : 'lesson-right');
  return t(`lesson-${steps[step] ?? 'try'}-${goal.kind}`, goal);
}

function faultText(fault: LessonFault, { board, color, line: [reply] }: LessonView): string {
  const { rules } = board.variant;
  return t(`lesson-fault-${fault.code}`, {
    ...fault,
    place: reply ? placeText(reply, rules) : '',
    color: colorName('color' in fault ? fault.color : color, rules),
    other: colorName(otherColor(color), rules),
  });
}

/** The lesson's own sentence where it has one, and otherwise one worked out from the board. */
export function sentence(lesson: LessonView): string {
  const { message, state, goal, step, steps } = lesson;
  if (message) return t(message);
  if (state.phase === 'wrong' && state.fault) return faultText(state.fault, lesson);
  if (state.phase !== 'open') return t('turn-thinking');
  if (state.unclear) return t('lesson-unclear');
  if (steps[step] === 'play') return t('turn-yours');
  return t(goal?.kind === 'win' && goal.moves === 1 ? 'lesson-finish-it' : 'lesson-go-on');
}

/** An option is a colour, a result, a number, or a cell that bears a tag. */
export function optionText(option: string, { board, marks }: LessonView): string {
  if (option === 'first' || option === 'second') return colorName(option, board.variant.rules);
  if (option === 'draw' || option === 'even') return t(`lesson-option-${option}`);
  const tag = marks.find((mark) => mark.kind === 'tag' && mark.cell === option);
  return tag?.kind === 'tag' ? tag.text : option;
}
