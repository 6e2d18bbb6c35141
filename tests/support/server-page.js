// The guest page in Chromium, as a server or a hosting app serves it.
import assert from 'node:assert/strict';

import { AppTab, chromium } from './browser.js';
import { recordNotices } from './page.js';
import { artifact } from './paths.js';
import { PATIENCE_MS } from './wait.js';

/** Opens `link` on a phone with nothing stored. An error in the page fails the test `t`. */
export async function openGuest(t, link, options = {}) {
  const guest = new GuestTab(options);
  t.after(async () => {
    await guest.screenshot(artifact(`guest ${t.name}.png`)).catch(() => undefined);
    await guest.quit();
    assert.deepEqual(guest.errors, []);
  });
  await guest.launch(link);
  return guest;
}

class GuestTab extends AppTab {
  async launch(link) {
    this.context = await (await chromium()).newContext(this.options);
    this.context.setDefaultTimeout(PATIENCE_MS);
    this.page = await this.context.newPage();
    this.page.on('pageerror', (error) => this.errors.push(error.message));
    // This catches a missing message and a breach of the page's policy. Lines are cut on purpose.
    this.page.on('console', (message) => {
      const isFault = message.type() === 'error' && !/^WebSocket|net::ERR_/.test(message.text());
      if (isFault) this.errors.push(message.text());
    });
    await this.page.goto(link);
    await this.ready();
  }

  async ready() {
    await this.see('main');
    await this.evaluate(recordNotices);
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async enter(name) {
    await this.set('name', name);
    await this.act('confirm');
    await this.see('[data-cell]');
  }
}
