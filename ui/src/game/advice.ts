// Hints, analysis, threats and move numbers as things to draw on the board.
import { place } from '../board/geometry';
import type { ColumnNote, Mark, Tone } from '../board/marks';
import type { Action, Analysis, BoardView, Cell, RuleSet, Threat, Value } from '../generated/types';
import { t } from '../i18n/messages.svelte';
import { colorName, isCell, isMove, percentText } from '../i18n/words';
import { otherColor } from './seats';

export function valueText(value: Value): string {
  if (value.kind === 'estimate') return percentText(value.chance);
  return t(`value-${value.kind}`, value.kind === 'draw' ? {} : { moves: value.moves });
}

export function valueTone({ kind }: Value): Tone {
  return kind === 'win' ? 'good' : kind === 'loss' ? 'bad' : 'plain';
}

/** A note for every open column; those not yet valued wait as an ellipsis. */
export function columnNotes(view: BoardView, { candidates }: Analysis): ColumnNote[] {
  const best = candidates[0] && valueText(candidates[0].value);
  return view.legal.map((cell) => {
    const value = candidates.find((candidate) => candidate.cell === cell)?.value;
    const text = value ? valueText(value) : '…';
    const tone = value ? valueTone(value) : 'plain';
    const short = value ? tagText(value) : '…';
    return { column: place(cell).column, text, short, tone, best: text === best };
  });
}

/** Short enough to fit on a point: a chance, or the signed length of a proven result. */
function tagText(value: Value): string {
  if (value.kind === 'estimate') return percentText(value.chance).replace(/\s/, '');
  return value.kind === 'draw' ? '=' : `${value.kind === 'win' ? '+' : '−'}${value.moves}`;
}

export function pointMarks({ candidates }: Analysis): Mark[] {
  return candidates.map(({ cell, value }, rank) => {
    const tone = rank === 0 && value.kind !== 'loss' ? 'good' : valueTone(value);
    return { kind: 'tag', cell, text: tagText(value), tone, say: valueText(value) };
  });
}

/** Numbered pieces that show `line` played out from `view`. */
export function lineMarks(view: BoardView, line: readonly Cell[]): Mark[] {
  return line.map((cell, ply) => ({
    kind: 'ghost',
    cell,
    color: ply % 2 ? otherColor(view.turn) : view.turn,
    text: String(ply + 1),
  }));
}

export function hintMarks(view: BoardView, cell: Cell): Mark[] {
  return [
    { kind: 'ghost', cell, color: view.turn },
    { kind: 'ring', cell, tone: 'good', say: t('hint') },
  ];
}

export function threatMarks(threats: readonly Threat[], rules: RuleSet): Mark[] {
  return threats.map(({ kind, color, stones, completions }) => ({
    kind: 'threat',
    cells: stones,
    color,
    wins: kind === 'four' ? completions : [],
    say: t(stones.length < 4 && kind === 'four' ? 'threat-three' : `threat-${kind}`, {
      color: colorName(color, rules),
    }),
  }));
}

export function moveNumbers(actions: readonly Action[]): Map<Cell, number> {
  const numbered = actions.filter(isMove).map((action, index) => [action, index + 1] as const);
  return new Map(numbered.filter(([action]) => isCell(action)));
}
