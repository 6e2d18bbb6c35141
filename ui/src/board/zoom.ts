// Magnifying a board with two fingers, and moving it with one.
import type { Attachment } from 'svelte/attachments';
import type { Point } from './geometry';

/** The board is scaled about its middle, then shifted by `x` and `y` pixels. */
export interface Zoom extends Point {
  scale: number;
}

export const WHOLE: Zoom = { scale: 1, x: 0, y: 0 };

const MOST_SCALE = 3.5;
/** A pinch that ends below this shows the whole board again. */
const LEAST_SCALE = 1.1;
/** A finger that strays less than this is tapping. */
const SLOP_PX = 10;
/** The bottom row can be moved this far up, clear of the button that ends the zoom. */
const BUTTON_ROOM_PX = 56;

/** The middle of the fingers, from the middle of the room, and how far apart they are. */
interface Grip extends Point {
  spread: number;
}

function gripOf({ touches }: TouchEvent, room: HTMLElement): Grip | null {
  const [one, other = one] = touches;
  if (!one || !other) return null;
  const { left, top, width, height } = room.getBoundingClientRect();
  return {
    x: (one.clientX + other.clientX - width) / 2 - left,
    y: (one.clientY + other.clientY - height) / 2 - top,
    spread: Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY),
  };
}

const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

/** Keeps the point that was gripped under the fingers, and the board within the room. */
function follow(zoom: Zoom, from: Grip, to: Grip, room: HTMLElement, board: HTMLElement): Zoom {
  const scale = clamp(zoom.scale * (from.spread ? to.spread / from.spread : 1), 1, MOST_SCALE);
  const grown = scale / zoom.scale;
  const spareX = Math.max(0, (board.offsetWidth * scale - room.offsetWidth) / 2);
  const spareY = Math.max(0, (board.offsetHeight * scale - room.offsetHeight) / 2);
  return {
    scale,
    x: clamp(to.x - (from.x - zoom.x) * grown, -spareX, spareX),
    y: clamp(to.y - (from.y - zoom.y) * grown, -spareY - BUTTON_ROOM_PX, spareY),
  };
}

/** For the room whose first child is the board. A gesture is never also a tap or a swipe. */
export function pinch(read: () => Zoom, write: (zoom: Zoom) => void): Attachment<HTMLElement> {
  return (room) => {
    let start: { grip: Grip; zoom: Zoom } | null = null;
    let isGesture = false;

    function regrip(event: TouchEvent): void {
      const grip = gripOf(event, room);
      start = grip && { grip, zoom: read() };
      isGesture ||= event.touches.length > 1;
    }

    function move(event: TouchEvent): void {
      const [grip, board] = [gripOf(event, room), room.firstElementChild];
      if (!start || !grip || !(board instanceof HTMLElement)) return;
      const strayed = Math.hypot(grip.x - start.grip.x, grip.y - start.grip.y);
      isGesture ||= start.zoom.scale > 1 && strayed > SLOP_PX;
      if (!isGesture) return;
      if (event.cancelable) event.preventDefault();
      write(follow(start.zoom, start.grip, grip, room, board));
    }

    function end(event: TouchEvent): void {
      regrip(event);
      if (!isGesture) return;
      if (event.cancelable) event.preventDefault();
      event.stopPropagation();
      if (event.touches.length > 0) return;
      isGesture = false;
      if (read().scale < LEAST_SCALE) write(WHOLE);
    }

    const listening = new AbortController();
    const { signal } = listening;
    room.addEventListener('touchstart', regrip, { signal, passive: true });
    room.addEventListener('touchmove', move, { signal, passive: false });
    room.addEventListener('touchend', end, { signal });
    room.addEventListener('touchcancel', end, { signal });
    return () => listening.abort();
  };
}
