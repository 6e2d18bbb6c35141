// Inspects every screen of support/screens.js on the narrowest phone.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { openBrowser } from '../support/browser.js';
import { faultsOf } from '../support/inspect.js';
import { TOURS } from '../support/screens.js';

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
