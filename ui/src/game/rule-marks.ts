// What the rules have to show, as things to draw on the board.
import type { Mark } from '../board/marks';
import type { BoardView, Cell, MoveError, Prompt } from '../generated/types';
import { t } from '../i18n/messages.svelte';

/** Lines that do not win: those that are too long, and fives that are blocked at both ends. */
export function idleLineMarks({ overlines }: BoardView, blocked: readonly Cell[][]): Mark[] {
  const band = (cells: Cell[]): Mark => ({ kind: 'band', cells, tone: 'plain', faint: true });
  return [
    ...overlines.map(band),
    ...blocked.map((cells) => ({ ...band(cells), say: t('cell-blocked') })),
  ];
}

export function offerMarks(prompt: Prompt | null): Mark[] {
  return (prompt?.offers ?? []).map((cell, index) => ({
    kind: 'offer',
    cell,
    number: index + 1,
    say: t('cell-offered', { number: index + 1 }),
  }));
}

/** The point that was refused as a fifth move, and the offered one that it equals. */
export function twinMarks(refusal: MoveError | undefined): Mark[] {
  if (refusal?.code !== 'equivalent-offer') return [];
  return [
    { kind: 'tag', cell: refusal.cell, tone: 'bad', text: '=' },
    { kind: 'ring', cell: refusal.twin, tone: 'bad' },
  ];
}
