// Where notices may lie: over a part of the screen that the player can spare for a few seconds.
// They take no room of their own, so nothing moves when one comes or goes.

/** A rectangle of the window, in pixels. */
export interface Lane {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** A lower lane shows one notice at a time, cut to fit. */
export const ROOMY_PX = 112;
const LOWEST_PX = 44;
const STRIP_PX = 52;
const MARGIN_PX = 8;
const WIDEST_PX = 480;
/** A strip leaves its row's first button in reach, the menu or the way back, if this much remains. */
const WIDE_ENOUGH_PX = 324;

/** What a screen without a board must keep in view. */
const KEPT_CLEAR = '[name="shelf"], [name="search"], [name="level"]';

/** The part of `box` that is in `view`, at most `WIDEST_PX` wide and kept to the right. */
function seenPart(box: DOMRect, view: DOMRect, grow = 0): Lane {
  const top = Math.max(box.top - grow, view.top);
  const width = Math.min(box.width, WIDEST_PX);
  const height = Math.min(box.bottom + grow, view.bottom) - top;
  return { left: box.right - width, top, width, height };
}

/** Beside a board: the move list if it is tall, else the tools, else, once scrolled, the actions. */
function besideBoard(stage: Element, view: DOMRect): Lane | undefined {
  const part = (name: string, grow?: number): Lane | undefined => {
    const box = stage.querySelector(`:scope > .${name}`)?.getBoundingClientRect();
    return box && seenPart(box, view, grow);
  };
  const details = part('details');
  if (details && details.height >= ROOMY_PX) return details;
  const tools = part('tools', (STRIP_PX - LOWEST_PX) / 2);
  if (tools && tools.width < WIDEST_PX && tools.width - LOWEST_PX >= WIDE_ENOUGH_PX) {
    tools.left += LOWEST_PX;
    tools.width -= LOWEST_PX;
  }
  return [tools, part('actions')].find((lane) => lane && lane.height >= LOWEST_PX);
}

/** On any other screen: its foot, below all that must stay in view. */
function atFoot(main: Element, view: DOMRect): Lane | undefined {
  const kept = [...main.querySelectorAll(KEPT_CLEAR)].map((e) => e.getBoundingClientRect());
  const edges = kept.filter(({ top }) => top < view.bottom).map(({ bottom }) => bottom);
  const top = Math.max(view.top + view.height / 2, ...edges) + MARGIN_PX;
  const height = view.bottom - MARGIN_PX - top;
  return height >= STRIP_PX ? { ...centred(view), top, height } : undefined;
}

function centred(view: DOMRect): Pick<Lane, 'left' | 'width'> {
  const width = Math.min(view.width - 2 * MARGIN_PX, WIDEST_PX);
  return { left: view.left + (view.width - width) / 2, width };
}

/** The lane of the screen in `main`, as it is laid out and scrolled now. */
function findLane(main: Element): Lane {
  const view = main.getBoundingClientRect();
  const stage = main.querySelector('.stage');
  const lane = stage ? besideBoard(stage, view) : atFoot(main, view);
  return lane ?? { ...centred(view), top: view.top, height: STRIP_PX };
}

/** Reports the lane now and whenever it may have changed, until the returned function is called. */
export function followLane(report: (lane: Lane) => void): () => void {
  let frame = 0;
  let observed: Element | undefined;
  const measure = (): void => {
    const main = document.querySelector('main');
    if (!main) return;
    if (main !== observed) sizes.observe((observed = main));
    report(findLane(main));
  };
  const measureSoon = (): void => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(measure);
  };
  // A phone's insets can change after the window has turned.
  const sizes = new ResizeObserver(measureSoon);
  const changes = new MutationObserver(measureSoon);
  changes.observe(document.body, { childList: true, characterData: true, subtree: true });
  // The text size is set on the root.
  changes.observe(document.documentElement, { attributeFilter: ['style'] });
  const events = ['resize', 'scroll'];
  events.forEach((type) => window.addEventListener(type, measureSoon, { capture: true }));
  measure();
  return () => {
    cancelAnimationFrame(frame);
    sizes.disconnect();
    changes.disconnect();
    events.forEach((type) => window.removeEventListener(type, measureSoon, { capture: true }));
  };
}
