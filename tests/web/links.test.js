// A game by message as two phones play it: each link opens in a new tab.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { finishByLinks } from '../support/message.js';
import { openSite } from '../support/site.js';
import { openWeb } from '../support/web.js';

test('two browsers with no server finish a game by links', async (t) => {
  const site = await openSite(t);
  const options = { reducedMotion: 'reduce', permissions: ['clipboard-write'] };
  const both = [await openWeb(t, site.url, options), await openWeb(t, site.url, options)];
  for (const app of both) await app.keptOffline();
  site.stop();
  await finishByLinks(...both, async (app, link) => {
    assert(link.startsWith(`${site.url}#/`), link);
    const earlier = app.page;
    await app.saved();
    await app.launch(link);
    await earlier.waitForSelector('[data-curtain="other-tab"]');
    await earlier.close();
  });
});
