// How pieces arrive. Animations only decorate: the state has already changed.

const BOUNCE = 12;

function isCalm(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** Falls `distance`, in percent of its own height, under gravity and settles with one small bounce. */
export function drop(disc: Element, distance: number): void {
  if (isCalm()) return;
  const fall = 'cubic-bezier(0.4, 0.1, 0.9, 0.6)';
  disc.animate(
    [
      { transform: `translateY(${-distance}%)`, easing: fall },
      { transform: 'translateY(0)', offset: 0.68, easing: 'ease-out' },
      { transform: `translateY(${-BOUNCE}%)`, offset: 0.84, easing: 'ease-in' },
      { transform: 'translateY(0)' },
    ],
    { duration: 140 + 12 * Math.sqrt(distance) },
  );
}

export function setDown(stone: Element): void {
  if (isCalm()) return;
  stone.animate([{ transform: 'scale(1.22)', opacity: 0.75 }, { transform: 'none' }], {
    duration: 130,
    easing: 'ease-out',
  });
}

export function shake(element: Element): void {
  if (isCalm()) return;
  const frames = [0, -5, 5, -3, 0].map((x) => ({ transform: `translateX(${x}px)` }));
  element.animate(frames, { duration: 220 });
}
