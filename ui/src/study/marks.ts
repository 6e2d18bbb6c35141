// A study's notes and branches as things to draw on the board.
import type { Mark } from '../board/marks';
import type { OpenStudy } from '../generated/types';
import { t } from '../i18n/messages.svelte';
import { isCell } from '../i18n/words';

export function ownMarks({ marks }: OpenStudy): Mark[] {
  return marks.map(({ cell, kind, text }) => ({
    kind: 'sign',
    cell,
    shape: kind,
    text,
    say: kind === 'label' ? text : t(`study-tool-${kind}`),
  }));
}

/** A dot for each move that the study has from here, unless one of `others` takes its place. */
export function branchMarks({ next, board }: OpenStudy, others: readonly Mark[]): Mark[] {
  const taken = new Set(others.flatMap((mark) => ('cell' in mark ? [mark.cell] : [])));
  return next.flatMap((cell, rank): Mark[] => {
    if (!isCell(cell) || taken.has(cell)) return [];
    const say = t(rank ? 'study-variation' : 'study-main-line');
    return [{ kind: 'branch', cell, color: board.turn, main: rank === 0, say }];
  });
}

/** The first capital letter that labels no point yet. */
export function nextLetter({ marks }: OpenStudy): string {
  const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
  return letters.find((letter) => marks.every(({ text }) => text !== letter)) ?? '?';
}
