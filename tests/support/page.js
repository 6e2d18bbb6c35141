// Functions that run inside the page. Each is sent as text, so it can use nothing from out here.

/** The middle of an element once a click there would reach it, or else what is in the way. */
export function aim(selector) {
  const element = [...document.querySelectorAll(selector)].find((e) => e.getClientRects().length);
  if (!element) return { obstacle: 'it is not there' };
  const isMoving = ({ playState, effect }) =>
    playState === 'running' &&
    effect.getKeyframes().length > 0 &&
    effect.getComputedTiming().endTime !== Infinity &&
    effect.target.contains(element);
  if (document.getAnimations().some(isMoving)) return { obstacle: 'it is moving' };
  element.scrollIntoView({ block: 'nearest' });
  const { left, top, width, height } = element.getBoundingClientRect();
  const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
  const guard = JSON.parse(document.documentElement.dataset.tapGuard ?? 'null');
  const isGuarded = guard && Math.hypot(x - guard.x, y - guard.y) <= guard.radius;
  if (isGuarded && !(guard.passes && element.closest(guard.passes))) {
    return { obstacle: 'a click there would be the second half of a double click' };
  }
  const hit = document.elementFromPoint(x, y);
  if (element.contains(hit)) return { x, y };
  // A player would dismiss it too. The layout tests check what notices may cover.
  hit?.closest('[data-notice]')?.querySelector('[data-action="dismiss"]').click();
  return { obstacle: `it is under ${hit?.cloneNode().outerHTML}` };
}

export function isStill() {
  const isOver = ({ playState, effect }) =>
    playState !== 'running' || effect.getComputedTiming().endTime === Infinity;
  return document.fonts.status === 'loaded' && document.getAnimations().every(isOver);
}

/** Keeps each notice, since on a busy machine one can come and go between two looks. */
export function recordNotices() {
  const known = new WeakSet();
  window.noticesSeen = [];
  const look = () => {
    for (const toast of document.querySelectorAll('[data-notice]')) {
      if (known.has(toast)) continue;
      known.add(toast);
      if (window.holdsNotices) toast.dispatchEvent(new Event('pointerenter'));
      window.noticesSeen.push({ code: toast.dataset.notice, text: toast.textContent.trim() });
    }
  };
  new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
  look();
}

export function takeNotice(code) {
  const index = window.noticesSeen.findIndex((notice) => notice.code === code);
  return index < 0 ? null : window.noticesSeen.splice(index, 1)[0].text;
}

export function setField(selector, value) {
  const field = document.querySelector(selector);
  field.focus();
  field.value = value;
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
}

/** What is wrong with the Game screen at this size; empty if nothing is. */
export function layoutFaults() {
  const faults = [];
  const box = (element) => element.getBoundingClientRect();
  const cells = [...document.querySelectorAll('[data-cell]')];
  const buttons = [...document.querySelectorAll('main [data-action], [data-status]')];
  for (const element of [...cells, ...buttons.filter((button) => box(button).width > 0)]) {
    const { left, top, right, bottom } = box(element);
    const name = element.dataset.cell ?? element.dataset.action ?? 'the status';
    const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    if (left < -0.5 || top < -0.5 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5) {
      faults.push(`${name} is out of view`);
    } else if (!element.contains(hit)) {
      faults.push(`${name} is covered`);
    }
  }
  for (const action of ['undo', 'redo', 'restart', 'save', 'load']) {
    const button = buttons.find(({ dataset }) => dataset.action === action);
    if (!button || box(button).width === 0) faults.push(`${action} is missing`);
  }
  const { width, height } = box(cells[0]);
  if (Math.abs(width - height) > 1) faults.push(`a cell is ${width} by ${height}`);
  const share = (cells.length * width * height) / Math.min(innerWidth, innerHeight) ** 2;
  if (share < 0.3) faults.push(`the board is small: ${share.toFixed(2)} of the largest square`);
  for (const area of [document.documentElement, document.querySelector('main')]) {
    if (area.scrollWidth > area.clientWidth || area.scrollHeight > area.clientHeight) {
      faults.push(`${area.localName} scrolls`);
    }
  }
  return faults;
}

/** The parts of any screen that scroll sideways without being meant to. */
export function overflowing() {
  const areas = [...document.querySelectorAll('html, main, dialog[open], dialog[open] .body')];
  return areas.filter((area) => area.scrollWidth > area.clientWidth).map((area) => area.localName);
}
