// What the puzzle screen says, and marks on the board.
import type { Mark } from '../board/marks';
import { placeText } from '../coach/sentences';
import { hintMarks, lineMarks } from '../game/advice';
import { otherColor } from '../game/seats';
import type { Cell, PuzzleTheme, PuzzleView } from '../generated/types';
import { t } from '../i18n/messages.svelte';
import { colorName } from '../i18n/words';

/** A refutation of more plies than this would bury the board, so only its start is shown. */
const LONGEST_REFUTATION = 15;
const START_OF_REFUTATION = 3;

export interface Remark {
  headline: string;
  detail: string;
  tone: 'good' | 'bad' | 'warn' | 'plain';
}

export function themeName(theme: PuzzleTheme): string {
  return t(`idea-${theme}`);
}

/** Where the puzzle comes from. Its theme is named only if the player chose it. */
export function sourceText({ rated, pile, index, grade }: PuzzleView): string {
  if (rated?.pick.kind === 'theme') return themeName(rated.pick.theme);
  if (rated) return t(`puzzles-${rated.pick.kind}`);
  if (pile === null || pile === 'mistakes') return t('puzzle-own');
  return t('puzzle-number', { number: index + 1, grade: t(`grade-${grade}`) });
}

export function taskText({ goal, color, board }: PuzzleView): string {
  const moves = 'moves' in goal ? goal.moves : 0;
  return t(`goal-${goal.kind}`, { color: colorName(color, board.variant.rules), moves });
}

/** The solution to its last move, the one move that a defence needs, or the refutation. */
function shownLine({ state, goal }: PuzzleView): readonly Cell[] {
  if (!('line' in state)) return [];
  const { line, phase } = state;
  if (phase === 'revealed' && (goal.kind === 'win' || goal.kind === 'quick-win')) return line;
  if (phase === 'revealed' && goal.kind !== 'keep-win') return line.slice(0, 1);
  return line.length > LONGEST_REFUTATION ? line.slice(0, START_OF_REFUTATION) : line;
}

/** The opponent's one reply says it all where they do not go on to win. */
function markedLine(puzzle: PuzzleView): readonly Cell[] {
  const isLost = !puzzle.miss || puzzle.miss.code === 'loses';
  return shownLine(puzzle).slice(0, isLost ? undefined : 1);
}

export function marksOf(puzzle: PuzzleView): Mark[] {
  const { board, hint } = puzzle;
  const say = t('hint');
  return [
    ...lineMarks(board, markedLine(puzzle)),
    ...hint.stones.map((cell): Mark => ({ kind: 'ring', cell, tone: 'warn', say })),
    ...(hint.cell ? hintMarks(board, hint.cell) : []),
  ];
}

function missText({ miss, color, board }: PuzzleView): string {
  if (!miss) return '';
  const { rules } = board.variant;
  return t(`miss-${miss.code}`, {
    other: colorName(otherColor(color), rules),
    place: 'cell' in miss ? placeText(miss.cell, rules) : '',
    moves: 'moves' in miss ? miss.moves : 0,
  });
}

function hintText({ hint, board, rated, firstTry }: PuzzleView): string {
  const { rules } = board.variant;
  if (hint.cell) return t('puzzle-hint-move', { place: placeText(hint.cell, rules) });
  const one = t(`puzzle-hint-${hint.idea ?? 'plain'}`);
  return rated && !firstTry ? t('sentences', { one, two: t('puzzle-hint-costs') }) : one;
}

/** What solving the puzzle has come to. */
function creditText({ pile, rated, run, firstTry }: PuzzleView): string {
  if (run) return '';
  if (pile === 'mistakes') return t(firstTry === 'clean' ? 'puzzle-returns' : 'puzzle-stays');
  if (!rated) return pile && firstTry === 'missed' ? t('puzzle-counts') : '';
  if (rated.change === null) return t('puzzle-met-before');
  return t(`puzzle-credit-${firstTry ?? 'clean'}`);
}

/** What has just happened, and what to do now. */
export function remarkOf(puzzle: PuzzleView): Remark {
  const { state, hint, moves, board, rated, pile, run, firstTry } = puzzle;
  // The player knows a mistake of their own by the coach's reason, which a theme could contradict.
  const idea = rated || (pile && pile !== 'mistakes') ? puzzle.idea : null;
  const named = (plain: string): string =>
    idea ? t(`${plain}-idea`, { idea: themeName(idea) }) : t(plain);
  const thinking: Remark = { headline: t('turn-thinking'), detail: '', tone: 'plain' };
  switch (state.phase) {
    case 'open': {
      if (hint.isPending) return thinking;
      if (hint.steps) return { headline: t('hint'), detail: hintText(puzzle), tone: 'warn' };
      if (!moves.length) {
        const detail = run ? '' : t(rated && !firstTry ? 'puzzle-how-rated' : 'puzzle-how');
        return { headline: t('turn-yours'), detail, tone: 'plain' };
      }
      if (!state.moves) {
        return { headline: t('turn-yours'), detail: t('puzzle-postponed'), tone: 'plain' };
      }
      const detail = t('puzzle-left', { moves: state.moves });
      return { headline: named('puzzle-right'), detail, tone: 'good' };
    }
    case 'judging':
    case 'solving':
      return thinking;
    case 'solved':
      return { headline: named('puzzle-solved'), detail: creditText(puzzle), tone: 'good' };
    case 'failed':
      return { headline: t('puzzle-failed'), detail: missText(puzzle), tone: 'bad' };
    case 'revealed': {
      const [first, second] = shownLine(puzzle);
      const id = second ? 'puzzle-solution-line' : 'puzzle-hint-move';
      const detail = first ? t(id, { place: placeText(first, board.variant.rules) }) : '';
      return { headline: t('puzzle-solution'), detail, tone: 'plain' };
    }
  }
}
