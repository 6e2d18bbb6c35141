// Hints, analysis, threats and move numbers as things to draw on the board.
import { place } from '../board/geometry';
import type { ColumnNote, Mark, Tone } from '../board/marks';
import type {
  Action,
  Analysis,
  BoardView,
  Candidate,
  Cell,
  RuleSet,
  Threat,
  Value,
} from '../generated/types';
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

/**
 * The place of a candidate, from 1, if only that tells it from another. Estimates stop at 1% and
 * 99%, but the engine's order goes on beyond them.
 */
function tieRank(candidates: readonly Candidate[], cell: Cell): number | null {
  const percents = candidates.map(({ value }) =>
    value.kind === 'estimate' ? Math.round(value.chance * 100) : null,
  );
  const index = candidates.findIndex((candidate) => candidate.cell === cell);
  const own = percents[index];
  const isTied = (own === 1 || own === 99) && percents.indexOf(own) !== percents.lastIndexOf(own);
  return isTied ? index + 1 : null;
}

/** The value of one of `candidates`, with its place where the value alone would not tell. */
export function candidateText(
  candidates: readonly Candidate[],
  { cell, value }: Candidate,
): string {
  const rank = tieRank(candidates, cell);
  return rank ? t('value-ranked', { chance: valueText(value), rank }) : valueText(value);
}

/** A note for every open column; those not yet valued wait as an ellipsis. */
export function columnNotes(view: BoardView, { candidates }: Analysis): ColumnNote[] {
  const best = candidates[0] && candidateText(candidates, candidates[0]);
  return view.legal.map((cell) => {
    const found = candidates.find((candidate) => candidate.cell === cell);
    const text = found ? candidateText(candidates, found) : '…';
    const tone = found ? valueTone(found.value) : 'plain';
    const short = found ? tagText(candidates, found) : '…';
    return { column: place(cell).column, text, short, tone, best: text === best };
  });
}

/** Short enough to fit on a point: a chance or a place, or the signed length of a proven result. */
function tagText(candidates: readonly Candidate[], { cell, value }: Candidate): string {
  const rank = tieRank(candidates, cell);
  if (rank) return `#${rank}`;
  if (value.kind === 'estimate') return percentText(value.chance).replace(/\s/, '');
  return value.kind === 'draw' ? '=' : `${value.kind === 'win' ? '+' : '−'}${value.moves}`;
}

export function pointMarks({ candidates }: Analysis): Mark[] {
  return candidates.map((candidate, rank) => {
    const { cell, value } = candidate;
    const say = candidateText(candidates, candidate);
    const tone = rank === 0 && value.kind !== 'loss' ? 'good' : valueTone(value);
    return { kind: 'tag', cell, text: tagText(candidates, candidate), tone, say };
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
