import type { Cell, Color } from '../generated/types';

export type Tone = 'good' | 'bad' | 'warn' | 'plain';

/** Something drawn over the board. `say` is added to the accessible name of its cells. */
export type Mark = { say?: string } & (
  | { kind: 'ring'; cell: Cell; tone: Tone; dashed?: boolean }
  | { kind: 'tag'; cell: Cell; tone: Tone; text: string }
  | { kind: 'ghost'; cell: Cell; color: Color; text?: string }
  | { kind: 'band'; cells: Cell[]; tone: Tone; faint?: boolean }
);

/** A few words over a column of a board with gravity. */
export interface ColumnNote {
  column: number;
  text: string;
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
