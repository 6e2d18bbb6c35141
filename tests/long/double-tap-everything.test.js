// Double-taps every control that the tours of support/screens.js come across.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { AppTab } from '../support/browser.js';
import { TOURS } from '../support/screens.js';
import { doubleTap } from '../support/taps.js';
import { until } from '../support/wait.js';

const DEVICES = {
  phone: { size: [360, 640] },
  desktop: { size: [1280, 800], touch: false },
};

/** Where both taps are meant: double-tap.test.js has those. The system opens a `select` itself. */
const REPEATING = [
  '[data-cell], [data-repeats], [data-repeats] *',
  ...['undo', 'redo', 'previous', 'next', 'previous-page', 'next-page'].map(
    (action) => `[data-action="${action}"]`,
  ),
].join();

/**
 * Runs in the page: names each control in reach, in `data-probe`, and gives the names. Controls
 * that differ only in the item that they belong to, such as each tile's Delete, share a name.
 */
function nameControls(repeating) {
  const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
  const { screen } = document.querySelector('main').dataset;
  const kinds = 'button, summary, a[href], input[type="radio"], input[type="checkbox"]';
  document.querySelectorAll('[data-probe]').forEach((e) => delete e.dataset.probe);
  const names = [...(dialog ?? document).querySelectorAll(kinds)]
    .filter((e) => e.checkVisibility({ visibilityProperty: true }))
    .filter((e) => !e.matches(`:disabled, ${repeating}`))
    .map((control) => {
      const { action, nav, start } = control.dataset;
      const own = action ?? nav ?? start ?? (control.name || Object.keys(control.dataset)[0]);
      const title = dialog && (dialog.querySelector('h2')?.textContent ?? 'menu');
      const around = control.closest('nav, aside')?.localName ?? screen;
      const name = `${title ?? around}: ${own ?? control.className}`;
      return (control.dataset.probe = name.replace(/["\\]/g, ''));
    });
  return { screen, inDialog: Boolean(dialog), names: [...new Set(names)] };
}

/** A new app that has been led through `stops`. */
async function arrive(device, stops) {
  const app = new AppTab({ ...device, reducedMotion: 'reduce' });
  await app.launch();
  await app.holdNotices();
  try {
    for (const reach of stops) await reach(app);
  } catch (error) {
    await app.quit();
    throw error;
  }
  return app;
}

/** Undoes cheaply what can be: a dialog that was opened, or a step to another place. */
async function stepBack(app, origin) {
  const now = await app.evaluate(nameControls, REPEATING);
  if (now.inDialog && !origin.inDialog) await app.press('Escape');
  if (now.screen === origin.screen) return;
  await app.evaluate((s) => document.querySelector(`[data-nav="${s}"]`)?.click(), origin.screen);
}

/** Tries the controls `left`, for as long as one of them can still be found. Gives the faults. */
async function tryControls(app, left) {
  const origin = await until(`one of ${[...left]}`, async () => {
    const found = await app.evaluate(nameControls, REPEATING);
    return found.names.some((name) => left.has(name)) && found;
  });
  const faults = [];
  const next = ({ names }) => names.find((name) => left.has(name));
  for (let name = next(origin); name; name = next(await app.evaluate(nameControls, REPEATING))) {
    left.delete(name);
    const { first, second } = await doubleTap(app, `[data-probe="${name}"]`, 100);
    if (!first.some((line) => line.startsWith('click'))) faults.push(`${name} heard no tap`);
    faults.push(...second.map((line) => `${name}, second tap: ${line}`));
    await stepBack(app, origin);
  }
  return faults;
}

/** Tries the controls `names` of the last of `stops`, starting afresh whenever the rest are gone. */
async function tryStop(device, stops, names) {
  const left = new Set(names);
  const faults = [];
  while (left.size) {
    const app = await arrive(device, stops);
    try {
      faults.push(...(await tryControls(app, left)), ...app.errors);
    } finally {
      await app.quit();
    }
  }
  return faults;
}

describe('a double tap is one action', { concurrency: true }, () => {
  for (const [kind, device] of Object.entries(DEVICES)) {
    describe(`on a ${kind}`, { concurrency: false }, () => {
      const seen = new Set();
      for (const [name, tour] of Object.entries(TOURS)) {
        test(name, async (t) => {
          // The guide only looks, so that each stop is as the next expects it.
          const guide = await arrive(device, []);
          t.after(() => guide.quit());
          const stops = [];
          for (const [stop, reach] of Object.entries(tour)) {
            stops.push(reach);
            await reach(guide);
            const { names } = await guide.evaluate(nameControls, REPEATING);
            assert(names.length > 0, `${stop} has controls`);
            const fresh = names.filter((name) => !seen.has(name) && seen.add(name));
            if (fresh.length === 0) continue;
            await t.test(`${stop}, ${fresh.length} new controls`, async () =>
              assert.deepEqual(await tryStop(device, stops, fresh), []),
            );
          }
        });
      }
    });
  }
});
