// The opponents' heads, on a square of 64. `Face.svelte` adds the eyes and the mouth, which show the mood.

/** A filled path. */
type Shape = readonly [fill: string, path: string];

interface Drawing {
  backdrop: string;
  /** From back to front. */
  shapes: readonly Shape[];
  /** How far each eye is from the middle, and its height. */
  eyes: readonly [apart: number, y: number];
  /** The mouth's height, or null where a beak takes its place. */
  mouth: number | null;
}

export const INK = '#2a2238';
const WHITE = '#fffdf8';
const BLUSH = '#ff9d9d';

function oval(x: number, y: number, rx: number, ry = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;
}

/** Two ovals, one on each side of the middle. */
function pair(apart: number, y: number, rx: number, ry = rx): string {
  return oval(32 - apart, y, rx, ry) + oval(32 + apart, y, rx, ry);
}

const CHICK: Drawing = {
  backdrop: '#8fd8f7',
  shapes: [
    ['#ffc21f', 'M29 18q-9-3-6-9 5 0 7 5-1-9 4-9 4 3 1 9 4-4 7-1 0 5-7 6z'],
    ['#ffd93d', oval(32, 35, 21, 20)],
    ['#ffab6b', pair(14.5, 38, 3.4, 2.4)],
    ['#f2711c', 'M26.5 37q5.5-5 11 0-3 6-5.5 6t-5.5-6z'],
    [WHITE, 'M10 43l7 5 7-3 8 5 8-5 7 3 7-5q-3 18-22 18t-22-18z'],
  ],
  eyes: [9, 31],
  mouth: null,
};

const RABBIT: Drawing = {
  backdrop: '#ffa9c6',
  shapes: [
    [WHITE, pair(9, 18, 6, 15)],
    ['#ffc4d6', pair(9, 17, 2.8, 10)],
    [WHITE, oval(32, 42, 20, 17)],
    ['#ffc4d6', pair(13.5, 46, 3.4, 2.4)],
    ['#ee6f97', 'M29 42.5q3-1.5 6 0-1 3.5-3 3.5t-3-3.5z'],
  ],
  eyes: [8.5, 39],
  mouth: 48.5,
};

const FROG: Drawing = {
  backdrop: '#ffe58a',
  shapes: [
    ['#4cb85c', pair(12, 22, 10)],
    ['#4cb85c', oval(32, 38, 25, 17)],
    ['#c4efa5', 'M11 43q21-5 42 0-5 12-21 12t-21-12z'],
    [WHITE, pair(12, 22, 6.5)],
    [BLUSH, pair(17, 37, 3.4, 2.4)],
    ['#26773a', pair(2.5, 34, 1)],
  ],
  eyes: [12, 22],
  mouth: 43,
};

const BEAR: Drawing = {
  backdrop: '#a8e6b8',
  shapes: [
    ['#a86a3d', pair(16, 18, 8)],
    ['#f3d3a8', pair(16, 18, 4)],
    ['#b97a48', oval(32, 36, 22, 20)],
    ['#f9e2c0', oval(32, 44, 11, 9)],
    [INK, 'M27.5 39q4.5-2.5 9 0-1 4.5-4.5 4.5t-4.5-4.5z'],
  ],
  eyes: [10, 31],
  mouth: 46.5,
};

const CAT: Drawing = {
  backdrop: '#ffc48a',
  shapes: [
    ['#8791ab', 'M11 32q-2-14 2-22 9 2 15 10zM53 32q2-14-2-22-9 2-15 10z'],
    ['#ffc4d6', 'M15 25q-1-6 .5-10 4 1.5 7 5zM49 25q1-6-.5-10-4 1.5-7 5z'],
    ['#9da7c0', oval(32, 37, 23, 19)],
    ['#6c7693', 'M30 18h4l-2 10zM23 19.5l4-1-.5 7.5zM41 19.5l-4-1 .5 7.5z'],
    [WHITE, oval(32, 46.5, 11, 8.5)],
    [WHITE, 'M4 39l14 2v1.5l-14-2zM5 47l13-2.5v1.5l-13 2.5z'],
    [WHITE, 'M60 39l-14 2v1.5l14-2zM59 47l-13-2.5v1.5l13 2.5z'],
    ['#ee6f97', 'M29 40.5q3-1.5 6 0-1 3.5-3 3.5t-3-3.5z'],
  ],
  eyes: [10, 34],
  mouth: 46.5,
};

const FOX: Drawing = {
  backdrop: '#6fd3c9',
  shapes: [
    ['#e5621c', 'M11 32q-3-15 2-24 10 3 16 13zM53 32q3-15-2-24-10 3-16 13z'],
    ['#5a2c1c', 'M15 25q-1-7 .5-11 4 2 7 7zM49 25q1-7-.5-11-4 2-7 7z'],
    ['#f7802f', 'M32 17q19 0 22 16l5 7q-10 16-27 17-17-1-27-17l5-7q3-16 22-16z'],
    [WHITE, 'M5 40q18-6 27 5 9-11 27-5-10 16-27 17-17-1-27-17z'],
    [INK, oval(32, 44, 3.6, 2.7)],
  ],
  eyes: [10, 33],
  mouth: 49.5,
};

const OWL: Drawing = {
  backdrop: '#1d1f57',
  shapes: [
    ['#ffe58a', oval(32, 7, 1.3) + pair(27, 27, 1)],
    ['#a982e3', 'M12 12q7 4 12 4 8-2 16 0 5 0 12-4 3 12 2 24 0 22-22 22t-22-22q-1-12 2-24z'],
    ['#e3d2fb', 'M20 54q2-10 12-10t12 10q-5 4-12 4t-12-4z'],
    ['#ffc21f', pair(10, 32, 10)],
    [WHITE, pair(10, 32, 8)],
    ['#f2711c', 'M28 40q4-5 8 0-2 7-4 8-2-1-4-8z'],
  ],
  eyes: [10, 32],
  mouth: null,
};

const DRAGON: Drawing = {
  backdrop: '#53234f',
  shapes: [
    ['#ffd93d', 'M18 24q-7-8-3-17 3 8 11 11zM46 24q7-8 3-17-3 8-11 11zM27 18l5-10 5 10z'],
    ['#ff9a3d', 'M16 28l-12-3 4 7-5 4 6 2-2 6 10-2zM48 28l12-3-4 7 5 4-6 2 2 6-10-2z'],
    ['#ee4b45', oval(32, 34, 19, 18)],
    [WHITE, pair(9, 30, 5.2)],
    [WHITE, 'M21 53l3 7 3-6zM43 53l-3 7-3-6z'],
    ['#ffb48f', oval(32, 46, 16, 10)],
    ['#b3302f', pair(5, 42, 1.6, 2)],
  ],
  eyes: [9, 30],
  mouth: 48.5,
};

const DRAWINGS = [CHICK, RABBIT, FROG, BEAR, CAT, FOX, OWL, DRAGON];

/** A level beyond ours, as another program's file may hold, gets the strongest face. */
export function drawingOf(level: number): Drawing {
  return DRAWINGS[level - 1] ?? DRAGON;
}
