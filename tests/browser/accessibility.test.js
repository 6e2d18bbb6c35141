// axe-core on every screen of support/screens.js, light and dark, on the narrowest phone.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { openBrowser } from '../support/browser.js';
import { overflowing } from '../support/page.js';
import { TOURS } from '../support/screens.js';

async function faultsOf(app) {
  const faults = (await app.evaluate(overflowing)).map((area) => `${area} scrolls sideways`);
  for (const colorScheme of ['light', 'dark']) {
    await app.page.emulateMedia({ colorScheme });
    await app.see(`html[data-theme="${colorScheme}"]`);
    faults.push(...(await app.violations()).map((violation) => `${colorScheme}: ${violation}`));
  }
  return faults;
}

for (const [tour, stops] of Object.entries(TOURS)) {
  test(tour, async (t) => {
    const app = await openBrowser(t, { size: [320, 568], reducedMotion: 'reduce' });
    for (const [name, reach] of Object.entries(stops)) {
      await reach(app);
      await t.test(name, async () => assert.deepEqual(await faultsOf(app), []));
    }
  });
}

test('the rail and the side panel of a desktop', async (t) => {
  const app = await openBrowser(t, { size: [1280, 800], touch: false, reducedMotion: 'reduce' });
  await app.open('1122334');
  assert.deepEqual(await faultsOf(app), []);
});
