// What a lesson draws on the board.
import type { Mark } from '../board/marks';
import { hintMarks, lineMarks, threatMarks } from '../game/advice';
import type { LessonMark, LessonView, RuleSet } from '../generated/types';
import { t } from '../i18n/messages.svelte';
import { colorName } from '../i18n/words';

function drawn(mark: LessonMark, rules: RuleSet): Mark {
  switch (mark.kind) {
    case 'ring':
      return { ...mark, tone: 'warn', dashed: true, say: t('lesson-cell-marked') };
    case 'good':
    case 'bad':
      return { ...mark, kind: 'ring', tone: mark.kind, say: t(`lesson-cell-${mark.kind}`) };
    case 'tag':
      return { ...mark, tone: 'plain', say: mark.text };
    case 'ghost':
      return { ...mark, say: t('lesson-cell-ghost', { color: colorName(mark.color, rules) }) };
    case 'loop':
      return { ...mark, kind: 'threat', wins: [], say: t('lesson-cell-marked') };
  }
}

export function lessonMarks({ board, marks, threats, line, hint }: LessonView): Mark[] {
  const { rules } = board.variant;
  const numbered = (mark: Mark, ply: number): Mark => ({
    ...mark,
    say: t('lesson-cell-line', { number: ply + 1 }),
  });
  return [
    ...threatMarks(threats, rules),
    ...lineMarks(board, line).map(numbered),
    ...marks.map((mark) => drawn(mark, rules)),
    ...(hint ? hintMarks(board, hint) : []),
  ];
}
