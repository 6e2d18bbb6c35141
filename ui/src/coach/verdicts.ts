// How a verdict and its evidence look.
import type { Mark, Tone } from '../board/marks';
import { hintMarks } from '../game/advice';
import { otherColor } from '../game/seats';
import type { BoardView, Cell, Color, Reason, ReviewView, Verdict } from '../generated/types';
import { t } from '../i18n/messages.svelte';

/** The signs are those of annotated games, so a verdict never rests on colour alone. */
export const VERDICTS: Record<Verdict, { tone: Tone; sign: string }> = {
  opening: { tone: 'plain', sign: '' },
  'already-lost': { tone: 'plain', sign: '' },
  best: { tone: 'good', sign: '' },
  good: { tone: 'good', sign: '' },
  inaccuracy: { tone: 'warn', sign: '?!' },
  slip: { tone: 'warn', sign: '?' },
  subtle: { tone: 'plain', sign: '(?)' },
  mistake: { tone: 'bad', sign: '??' },
};

/** The reasons whose `cell` is the move that should have been made. */
const NAMES_BETTER: readonly string[] = ['missed-win', 'opening-move', 'wrong-end'];
/** The reasons whose `cell` is a threat that waits. */
const NAMES_THREAT: readonly string[] = [
  'deciding-threat',
  'waiting-threat',
  'undercut',
  'zugzwang',
  'spoiled-threat',
];
/** The reasons whose `cell` is no move at all. */
const NAMES_NO_MOVE: readonly string[] = ['decisive-line', 'forbidden-trap', 'own-foul'];

function rings(board: BoardView, cells: readonly Cell[], owner: Color): Mark[] {
  const stones = new Map(board.stones.map(({ cell, color }) => [cell, color]));
  const say = t('cell-proof');
  return cells.map((cell) => {
    const color = stones.get(cell);
    return { kind: 'ring', cell, tone: 'plain', color: color ?? owner, dashed: !color, say };
  });
}

/** The cells that prove a reason for a move of `mover`. They belong to `owner`. */
export function reasonMarks(
  board: BoardView,
  reason: Reason,
  cells: readonly Cell[],
  mover: Color,
  owner: Color,
): Mark[] {
  const { code, cell } = reason;
  const isFree = board.stones.every((stone) => stone.cell !== cell);
  if (!isFree || NAMES_NO_MOVE.includes(code)) return rings(board, cells, owner);
  const others = cells.filter((other) => other !== cell);
  if (NAMES_THREAT.includes(code)) {
    const threat: Mark = {
      kind: 'threat',
      cells: [],
      color: owner,
      wins: [cell],
      say: t('cell-proof'),
    };
    return [threat, ...rings(board, others, owner)];
  }
  if (!NAMES_BETTER.includes(code)) {
    return [{ kind: 'ghost', cell, color: owner }, ...rings(board, cells, owner)];
  }
  return [...rings(board, others, owner), ...hintMarks({ ...board, turn: mover }, cell)];
}

/** What the review points at. A reason's cells stay marked while its line is stepped through. */
export function reviewMarks({ verdict, owner, line, board, story, step }: ReviewView): Mark[] {
  if (line?.reply) return hintMarks(board, line.reply.cell);
  const told = line || step === null ? undefined : story?.steps[step];
  if (told && !told.reason) {
    const [cell] = told.cells;
    const isAdvice = told.owner === story?.loser && cell;
    return isAdvice ? hintMarks(board, cell) : rings(board, told.cells, told.owner);
  }
  if (!verdict?.reason) return [];
  const { reason, cells, color } = verdict;
  const whose = owner ?? otherColor(color);
  if (!line) return reasonMarks(board, reason, cells, color, whose);
  const isItsLine = line.kind === (reason.code === 'missed-win' ? 'better' : 'refutation');
  if (!isItsLine || reason.code === 'opening-move') return [];
  const waits = NAMES_THREAT.includes(reason.code);
  return waits ? reasonMarks(board, reason, cells, color, whose) : rings(board, cells, whose);
}
