import type { Cell, Color, MarkKind } from '../generated/types';

export type Tone = 'good' | 'bad' | 'warn' | 'plain';

/**
 * Something drawn over the board. `say` is added to the accessible name of its cells.
 * A ring with a `color` wears that side's paint in place of its tone.
 */
export type Mark = { say?: string } & (
  | { kind: 'ring'; cell: Cell; tone: Tone; color?: Color; dashed?: boolean }
  | { kind: 'tag'; cell: Cell; tone: Tone; text: string }
  | { kind: 'ghost'; cell: Cell; color: Color; text?: string }
  /** A fifth move that Black has offered. */
  | { kind: 'offer'; cell: Cell; number: number }
  | StudyMark
  | { kind: 'band'; cells: Cell[]; tone: Tone; faint?: boolean }
  /** `wins` are the cells on which its owner would win at once. */
  | { kind: 'threat'; cells: Cell[]; color: Color; wins: Cell[] }
);

/** What a study's author has put on a point, and a move that the study goes on with. */
export type StudyMark =
  | { kind: 'sign'; cell: Cell; shape: MarkKind; text: string }
  | { kind: 'branch'; cell: Cell; color: Color; main: boolean };

/** A few words over a column of a board with gravity. */
export interface ColumnNote {
  column: number;
  text: string;
  /** At most four characters, for a narrow column. */
  short: string;
  tone: Tone;
  best: boolean;
}

/** The same in both themes, since the boards are; each is drawn with a white edge. */
export const INK: Record<Tone, string> = {
  good: '#0c8a4d',
  bad: '#d81e3f',
  warn: '#c76a00',
  plain: '#3b4a78',
};
