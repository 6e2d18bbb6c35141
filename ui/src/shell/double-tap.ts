// Makes a double tap one action. Whatever the first tap was on, a second one soon after it and
// near it reaches nothing, so no screen has to know what will appear under the finger.

/** A double tap is up to 300 ms long. */
const ECHO_MS = 350;
/** How far a finger strays between the two. It is less than the distance between two buttons. */
const ECHO_PX = 32;
/** A player needs this long to see that a late answer has changed the screen. */
const REACTION_MS = 250;
/** A command that waits for longer, on a file dialog for instance, no longer holds the place. */
const LONGEST_HOLD_MS = 2000;

/**
 * Controls that are tapped twice on purpose: after a tap on one, a tap on the same kind counts.
 * Any other control can join them with `data-repeats`.
 */
const REPEATING = [
  '[data-cell]',
  '[data-repeats]',
  '[data-action="undo"]',
  '[data-action="redo"]',
  '[data-action="previous"]',
  '[data-action="next"]',
  '[data-action="previous-page"]',
  '[data-action="next-page"]',
  '.selectable, textarea, input:not([type="radio"], [type="checkbox"])',
];

/** The place of a tap, which takes no second one for a moment. */
class Hold {
  readonly #tap: MouseEvent;
  readonly #passes: string | null;
  #waits = 0;
  #isOver = false;
  #rest: Animation | undefined;

  constructor(tap: MouseEvent, passes: string | null) {
    this.#tap = tap;
    this.#passes = passes;
    const { clientX: x, clientY: y } = tap;
    const root = document.documentElement;
    // Scripts can wait for this attribute to go. Those that only wait for the page to be still,
    // as the first release's do, see an animation that changes nothing.
    root.dataset.tapGuard = JSON.stringify({ x, y, radius: ECHO_PX, passes });
    if (!passes) {
      this.#rest = new Animation(new KeyframeEffect(root, null, LONGEST_HOLD_MS));
      this.#rest.play();
    }
    this.extend(Promise.resolve(), ECHO_MS);
    setTimeout(() => this.end(), LONGEST_HOLD_MS);
  }

  /** The events' own times decide, since a busy page hears of the second tap late. */
  catches({ timeStamp, clientX, clientY, target }: MouseEvent): boolean {
    const isSoon = !this.#isOver || timeStamp - this.#tap.timeStamp < ECHO_MS;
    const isNear = Math.hypot(clientX - this.#tap.clientX, clientY - this.#tap.clientY) <= ECHO_PX;
    return isSoon && isNear && !(this.#passes && isWithin(target, this.#passes));
  }

  extend(answer: Promise<unknown>, afterMs: number): void {
    if (this.#isOver) return;
    this.#waits += 1;
    const wait = (): unknown => setTimeout(() => --this.#waits === 0 && this.end(), afterMs);
    answer.then(wait, wait);
  }

  end(): void {
    if (this.#isOver) return;
    this.#isOver = true;
    this.#rest?.cancel();
    delete document.documentElement.dataset.tapGuard;
  }
}

let hold: Hold | undefined;

function isWithin(target: EventTarget | null, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** Keeps the place of the tap just made from taking another until its `answer` has been seen. */
export function holdTapUntil(answer: Promise<unknown>): void {
  hold?.extend(answer, REACTION_MS);
}

/** Guards the whole page from now on. The keyboard, and clicks made by code, are left alone. */
export function guardDoubleTaps(): void {
  let isEcho = false;
  const listen = (
    type: 'pointerdown' | 'mousedown' | 'pointerup' | 'click',
    listener: (event: MouseEvent) => void,
  ): void => window.addEventListener(type, listener, { capture: true });

  const swallow = (event: MouseEvent): void => {
    if (!isEcho) return;
    event.stopPropagation();
    // These two would move the focus, open a list, tick a box or submit a form.
    if (event.type === 'mousedown' || event.type === 'click') event.preventDefault();
  };

  listen('pointerdown', (event) => {
    isEcho = hold?.catches(event) ?? false;
    swallow(event);
  });
  listen('mousedown', swallow);
  listen('pointerup', swallow);
  window.addEventListener('pointercancel', () => (isEcho = false), { capture: true });
  listen('click', (event) => {
    if (event.detail === 0) return;
    swallow(event);
    // A swallowed tap holds the place anew, so three taps are one action too.
    const kind = isEcho ? undefined : REPEATING.find((kind) => isWithin(event.target, kind));
    isEcho = false;
    hold?.end();
    hold = new Hold(event, kind ?? null);
  });
}
