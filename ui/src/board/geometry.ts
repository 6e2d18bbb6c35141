// Where things are on a drawn board. A cell is UNIT wide; y grows downwards.
import type { BoardView, Cell } from '../generated/types';
import { lookOf } from './look';

export const UNIT = 100;

export interface Point {
  x: number;
  y: number;
}

export interface Geometry {
  columns: number;
  rows: number;
  /** The whole drawing. */
  width: number;
  height: number;
  /** Where the cells begin. */
  left: number;
  top: number;
  /** The room above a frame, from which discs fall. */
  lane: number;
}

export function place(cell: Cell): { column: number; row: number } {
  return { column: cell.charCodeAt(0) - 97, row: Number(cell.slice(1)) - 1 };
}

export function letter(column: number): string {
  return String.fromCharCode(97 + column);
}

export function cellAt(column: number, row: number): Cell {
  return `${letter(column)}${row + 1}`;
}

/** The legal cell that picking `cell` would play. */
export function landing({ gravity, legal }: BoardView, cell: Cell): Cell | undefined {
  return legal.find((open) =>
    gravity ? place(open).column === place(cell).column : open === cell,
  );
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

/** A `plain` board, for thumbnails and illustrations, has no lane and no coordinates. */
export function geometryOf(view: Pick<BoardView, 'variant' | 'gravity'>, plain = false): Geometry {
  const { width: columns, height: rows } = view.variant;
  const lane = view.gravity && !plain ? 88 : 0;
  const framed = lookOf(view.variant.rules).board === 'frame';
  const margin = plain || framed ? 18 : 20 + columns * 2.2;
  const foot = framed && !plain ? 50 : margin;
  return {
    columns,
    rows,
    width: columns * UNIT + 2 * margin,
    height: lane + margin + rows * UNIT + foot,
    left: margin,
    top: lane + margin,
    lane,
  };
}

export function centre({ left, top, rows }: Geometry, cell: Cell): Point {
  const { column, row } = place(cell);
  return { x: left + (column + 0.5) * UNIT, y: top + (rows - row - 0.5) * UNIT };
}

export function moveTo(geometry: Geometry, cell: Cell): string {
  const { x, y } = centre(geometry, cell);
  return `translate(${x} ${y})`;
}

/** A path from the first of `cells` to the last. */
export function spanPath(geometry: Geometry, cells: readonly Cell[]): string {
  const ends = [cells[0], cells.at(-1)].flatMap((cell) => (cell ? [centre(geometry, cell)] : []));
  return ends.map(({ x, y }, index) => `${index ? 'L' : 'M'}${x} ${y}`).join('');
}

/** A loop round `cells`, which lie in a line, at `radius` from their middles. */
export function loopPath(geometry: Geometry, cells: readonly Cell[], radius: number): string {
  const [from, to] = [cells[0], cells.at(-1)].map((cell) => cell && centre(geometry, cell));
  if (!from || !to) return '';
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const [x, y] = [radius * Math.sin(angle), -radius * Math.cos(angle)];
  const turn = (side: number): string => `a${radius} ${radius} 0 0 1 ${side * x} ${side * y}`;
  return `M${from.x + x} ${from.y + y}L${to.x + x} ${to.y + y}${turn(-2)}L${from.x - x} ${from.y - y}${turn(2)}Z`;
}

export function starPoints(side: number): Cell[] {
  const inset = side >= 13 ? 3 : 2;
  const corners = [inset, side - 1 - inset];
  const stars = corners.flatMap((column) => corners.map((row) => cellAt(column, row)));
  return side % 2 ? [...stars, cellAt((side - 1) / 2, (side - 1) / 2)] : stars;
}
