// A study's notes and branches as things to draw on the board.
import type { Mark } from '../board/marks';
import type { Exploration, OpenStudy } from '../generated/types';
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

/** A dot for each move that the study has from here. */
export function branchMarks({ next, board }: OpenStudy): Mark[] {
  return next.flatMap((cell, rank): Mark[] => {
    if (!isCell(cell)) return [];
    const say = t(rank ? 'study-variation' : 'study-main-line');
    return [{ kind: 'branch', cell, color: board.turn, main: rank === 0, say }];
  });
}

/** How many games went on with each move. A bare number would look like a numbered stone. */
export function explorerMarks({ moves }: Exploration): Mark[] {
  return moves.flatMap(({ action: cell, results: { games } }): Mark[] => {
    const text = games < 1000 ? `${games}×` : `${Math.floor(games / 1000)}k`;
    const say = t('library-count', { count: games });
    return isCell(cell) ? [{ kind: 'tag', cell, tone: 'plain', text, say }] : [];
  });
}

/** On each point, only the marks of the first layer that has any there. */
export function layered(...layers: Mark[][]): Mark[] {
  const cellOf = (mark: Mark): string | null => ('cell' in mark ? mark.cell : null);
  return layers.reduce((above, layer) => {
    const taken = new Set(above.map(cellOf));
    return [...above, ...layer.filter((mark) => !taken.has(cellOf(mark)))];
  });
}

/** The first capital letter that labels no point yet. */
export function nextLetter({ marks }: OpenStudy): string {
  const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
  return letters.find((letter) => marks.every(({ text }) => text !== letter)) ?? '?';
}
