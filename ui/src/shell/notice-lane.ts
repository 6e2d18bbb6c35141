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
const RIM_PX = 10;
const WIDEST_PX = 480;
/** A notice needs this much for a few words and its buttons. */
const NARROWEST_PX = 160;

/** What a screen without a board must keep in view. */
const KEPT_CLEAR = '[name="shelf"], [name="search"], [name="level"]';

/** The part of `box` that is in `view`. A low one reaches into the gaps above and below it. */
function seenPart(box: DOMRect, view: DOMRect): Lane {
  const grow = box.height < STRIP_PX ? (STRIP_PX - LOWEST_PX) / 2 : 0;
  const top = Math.max(box.top - grow, view.top);
  const width = Math.min(box.width, WIDEST_PX);
  const height = Math.min(box.bottom + grow, view.bottom) - top;
  return { left: box.right - width, top, width, height };
}

/** The top of `area`, as far as it is clear of the board's `grid` and its rim. */
function gapAbove(grid: DOMRect | undefined, area: DOMRect | undefined): DOMRect | undefined {
  if (!grid || !area) return undefined;
  const height = Math.min(LOWEST_PX, grid.top - RIM_PX - area.top);
  return new DOMRect(area.left, area.top, area.width, Math.max(0, height));
}

/**
 * Beside a board, the first of these that is in view and has room: the moves, a tall panel, the
 * gap above the board, the title, the tools after the menu or the way back, and the actions.
 */
function besideBoard(stage: Element, view: DOMRect): Lane | undefined {
  const box = (part: string): DOMRect | undefined =>
    stage.querySelector(`:scope > ${part}`)?.getBoundingClientRect();
  const [details, tools] = [box('.details'), box('.tools')];
  /** The row of tools from its first button to `right`. */
  const toolsUpTo = (right: number | undefined): DOMRect | undefined => {
    if (!tools || !right) return undefined;
    const left = Math.max(tools.left, box('.tools button')?.right ?? 0);
    return new DOMRect(left, tools.top, right - left, tools.height);
  };
  return [
    box('.details [data-scrolls]'),
    details && details.height >= ROOMY_PX ? details : undefined,
    box('.board [data-note]') ? undefined : gapAbove(box('.board [role="grid"]'), box('.board')),
    toolsUpTo(box('.tools [data-heading]')?.right),
    box('.tools [role="timer"]') ? undefined : toolsUpTo(tools?.right),
    box('.actions'),
  ]
    .map((part) => part && seenPart(part, view))
    .find((lane) => lane && lane.height >= LOWEST_PX && lane.width >= NARROWEST_PX);
}

/** On any other screen: its foot, below all that must stay in view. */
function atFoot(main: Element, view: DOMRect): Lane | undefined {
  const kept = [...main.querySelectorAll(KEPT_CLEAR)].map((e) => e.getBoundingClientRect());
  const edges = kept.filter(({ top }) => top < view.bottom).map(({ bottom }) => bottom);
  const top = Math.max(view.top + view.height / 2, ...edges) + MARGIN_PX;
  const height = view.bottom - MARGIN_PX - top;
  const width = Math.min(view.width - 2 * MARGIN_PX, WIDEST_PX);
  const left = view.left + (view.width - width) / 2;
  return height >= STRIP_PX ? { left, top, width, height } : undefined;
}

/** Where there is no other room: across the top, after the menu or the way back. */
function atHead(view: DOMRect): Lane {
  const start = MARGIN_PX + LOWEST_PX;
  const rest = new DOMRect(view.left + start, view.top, view.width - start - MARGIN_PX, STRIP_PX);
  return seenPart(rest, view);
}

/** The lane of the screen in `main`, as it is laid out and scrolled now. */
function findLane(main: Element): Lane {
  const view = main.getBoundingClientRect();
  const stage = main.querySelector('.stage');
  const lane = stage ? besideBoard(stage, view) : atFoot(main, view);
  return lane ?? atHead(view);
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
