// Double taps in Chromium. Each tap carries its own time, so a busy machine cannot stretch the gap.
import { until } from './wait.js';

/** Runs in the page: counts the taps that arrive, and notes what gets past the window. */
function listen() {
  if (window.taps) return;
  const taps = (window.taps = { lifted: 0, clicked: 0, unanswered: 0, heard: [] });
  window.addEventListener('pointerup', () => (taps.lifted += 1), true);
  window.addEventListener('click', () => (taps.clicked += 1), true);
  for (const type of ['pointerdown', 'click', 'change', 'submit']) {
    const note = ({ target }) => taps.heard.push(`${type} on ${target.cloneNode().outerHTML}`);
    document.addEventListener(type, note, true);
  }
  const tauri = window.__TAURI_INTERNALS__;
  const invoke = tauri?.invoke;
  if (!invoke) return;
  // A screen sends these by itself.
  const UNASKED = /^(attend|coach_focus|browse|dismiss|plugin:.*)$/;
  tauri.invoke = async (name, args) => {
    if (!UNASKED.test(name)) taps.heard.push(`the command ${name}`);
    taps.unanswered += 1;
    try {
      return await invoke(name, args);
    } finally {
      taps.unanswered -= 1;
    }
  };
}

/** Runs in the page: true once `counter` has passed `before` and all that follows is drawn. */
async function hasSettled(counter, before) {
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return window.taps[counter] > before && window.taps.unanswered === 0;
}

async function tap(tab, { x, y }, timestamp, clickCount) {
  const session = (tab.session ??= await tab.context.newCDPSession(tab.page));
  if (tab.touch) {
    const touch = (type, touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
    return Promise.all([touch('touchStart', [{ x, y }]), touch('touchEnd', [])]);
  }
  const mouse = { x, y, timestamp, clickCount, button: 'left' };
  await session.send('Input.dispatchMouseEvent', { type: 'mousePressed', ...mouse });
  await session.send('Input.dispatchMouseEvent', { type: 'mouseReleased', ...mouse });
}

/**
 * Taps `selector`, lets its effect appear, and taps the same place again, `gap` milliseconds later
 * by the taps' own clock. Gives what the page heard of each tap.
 */
export async function doubleTap(tab, selector, gap = 200) {
  await tab.evaluate(listen);
  const point = await tab.locate(selector);
  const start = Date.now();
  const heard = [];
  // A tap on something disabled makes no click, and the second may land on that.
  for (const [index, counter] of ['clicked', 'lifted'].entries()) {
    const at = start + index * gap;
    await new Promise((resolve) => setTimeout(resolve, Math.max(0, at - Date.now())));
    const before = await tab.evaluate((c) => ((window.taps.heard = []), window.taps[c]), counter);
    await tap(tab, point, at / 1000, index + 1);
    await until(`the tap on ${selector}`, () => tab.evaluate(hasSettled, counter, before));
    heard.push(await tab.evaluate(() => window.taps.heard));
  }
  return { first: heard[0], second: heard[1] };
}
