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

/** Runs in the page: counts the animations and transitions that start from now on. */
function countMotion() {
  window.motions = 0;
  const count = () => (window.motions += 1);
  for (const type of ['animationstart', 'transitionrun']) document.addEventListener(type, count);
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...args) {
    count();
    return animate.apply(this, args);
  };
}

for (const reducedMotion of ['no-preference', 'reduce']) {
  test(`things move only without reduced motion: ${reducedMotion}`, async (t) => {
    const app = await openBrowser(t, { reducedMotion });
    await app.evaluate(countMotion);
    for (const [opening, last] of [
      ['121212', '1'],
      ['h8a1i8a2j8a3k8a4', 'l8'],
    ]) {
      await app.open(opening);
      await app.play(last);
      await app.pick('a1');
      await app.notice('refused');
    }
    await app.go('settings');
    await app.set('sound', false);
    await app.still();
    assert.equal((await app.evaluate(() => window.motions)) === 0, reducedMotion === 'reduce');
  });
}
