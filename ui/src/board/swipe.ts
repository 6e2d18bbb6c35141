import type { Attachment } from 'svelte/attachments';

const LEAST_PX = 48;

/** Calls `step` when a finger sweeps sideways: forwards to the left, as when turning a page. */
export function swipe(step: (forward: boolean) => void): Attachment<HTMLElement> {
  return (element) => {
    let start: Touch | undefined;
    const begin = ({ touches }: TouchEvent): void => {
      start = touches.length === 1 ? touches[0] : undefined;
    };
    element.addEventListener('touchstart', begin, { passive: true });
    element.addEventListener('touchend', ({ changedTouches: [end] }) => {
      if (!start || !end) return;
      const [across, down] = [end.clientX - start.clientX, end.clientY - start.clientY];
      if (Math.abs(across) > Math.max(LEAST_PX, 2 * Math.abs(down))) step(across < 0);
    });
  };
}
