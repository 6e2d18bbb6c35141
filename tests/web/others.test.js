// The browser app in the two other engines. After the reload it runs without its server.
import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { test } from 'node:test';

import { findProgram } from '../support/browser.js';
import { openSite } from '../support/site.js';
import { until } from '../support/wait.js';
import { recordSearches } from '../support/web.js';
import { Driver } from '../support/webdriver.js';
import { AppWindow } from '../support/window.js';

const firefox = findProgram('firefox-esr', 'firefox');
const geckodriver = findProgram('geckodriver');
const miniBrowser = [...readdirSync('/usr/lib').map((name) => `/usr/lib/${name}`), '/usr/libexec']
  .map((folder) => `${folder}/webkit2gtk-4.1/MiniBrowser`)
  .find(existsSync);

async function playSaveReloadReview(site, app) {
  await app.start('four-computer', { level: 8 });
  await app.play('4');
  await app.expectStones(2);
  await app.start('four-person');
  await app.play('4455326');
  await app.save('Won');
  await app.go('settings');
  await app.see('[data-offline="true"]');
  site.stop();
  // Firefox's driver would reload past the service worker, as with Shift held.
  await app.evaluate(() => void (window.isOld = setTimeout(() => location.reload(), 100)));
  await until('the new page', () => app.evaluate(() => !window.isOld).catch(() => false));
  await app.ready();
  await app.load('Won');
  await app.expectMoves('d1 d2 e1 e2 c1 b1 f1');
  await app.act('review');
  await app.see('[data-reviewed="true"]');
  await app.see('[data-reason="open-three"]');

  // Stopping rests on how the browser treats a blob, so each engine has to show it.
  await app.evaluate(recordSearches);
  const send = (name, args) => app.evaluate((n, a) => void window.inarow.send(n, a), name, args);
  await send('configure', { change: { thinkSeconds: 30 } });
  await app.open('h8 i9 j8');
  await app.act('analyse');
  await app.see('[data-candidate]');
  await app.open('a1 a3 b1 c5 c1 e7 d1 g9');
  await app.see('[data-candidate="e1"] .tone-good');
  assert.equal(await app.evaluate(() => window.workersMade), 0);
}

/** `start(app, site)` starts the browser through `app.driver`. */
async function visit(t, start) {
  const site = await openSite(t);
  const app = new AppWindow({ binary: null });
  const driver = (app.driver = new Driver());
  t.after(() => driver.stop());
  await start(app, site);
  await driver.send('POST', '/url', { url: site.url });
  await app.ready();
  await playSaveReloadReview(site, app);
}

test('in Firefox', { skip: !(firefox && geckodriver) && 'it needs Firefox and geckodriver' }, (t) =>
  visit(t, ({ driver, env, home }, { port }) => {
    // Whatever Firefox would ask of its makers goes to the site, which refuses it.
    const own = `127.0.0.1:${port}`;
    const wishes = {
      proxy: { proxyType: 'manual', httpProxy: own, sslProxy: own },
      'moz:firefoxOptions': { binary: firefox, args: ['-headless'] },
    };
    return driver.startWith(geckodriver, wishes, { env: { ...env, TMPDIR: home }, cwd: home });
  }),
);

test('in WebKitGTK', { skip: !miniBrowser && 'it needs MiniBrowser' }, (t) =>
  visit(t, ({ driver, env, home }) =>
    driver.start({ binary: miniBrowser, args: ['--automation'], env, cwd: home }),
  ),
);
