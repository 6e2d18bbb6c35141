// Kills Chromium while the browser app saves without pause, and looks at what is left.
import { readlinkSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

import { chromiumOptions, playwright } from './browser.js';
import { temporaryFolder } from './paths.js';
import { family, isRunning, signal } from './processes.js';
import { until } from './wait.js';
import { WebTab } from './web.js';

/** Runs in the page: changes every kind of file for ever, and notes each save reported done. */
async function saveForEver(round) {
  const reported = (window.reported = new Set());
  await window.inarow.onSnapshot(({ notices }) =>
    notices.forEach(({ news }) => news.code === 'saved' && reported.add(news.title)),
  );
  const run = (name, args = {}) => window.inarow.send(name, args);
  const players = ['Ann', 'Bo'].map((name) => ({ name, kind: 'person' }));
  const variant = { rules: 'four', width: 7, height: 6 };
  void (async () => {
    for (let count = 0; ; count++) {
      await run('new_game', { variant, opening: 'free', players, starter: 'one' });
      await run('move', { cell: 'd1' });
      await run('save', { title: `${round}.${count}` });
      for (const name of ['undo', 'redo', 'restart', 'undo']) await run(name);
    }
  })();
}

/** Runs in the page: the titles of the named copies that are whole in the database. */
async function storedTitles() {
  const answer = (request) => new Promise((resolve) => (request.onsuccess = resolve));
  const [{ name }] = await indexedDB.databases();
  const database = (await answer(indexedDB.open(name))).target.result;
  const files = database.transaction('files').objectStore('files');
  const texts = (await answer(files.getAll(IDBKeyRange.bound('games/', 'games0')))).target.result;
  const copies = texts.map((text) => JSON.parse(text)).filter(({ saved }) => saved);
  return copies.filter(({ game }) => game.actions.join() === 'd1').map(({ game }) => game.title);
}

/** All rounds use one profile, so each launch also has to resume from the last kill. */
export async function killRepeatedly(url, rounds, onRound = () => undefined) {
  const [profile, reported, missing] = [temporaryFolder(), new Set(), new Set()];
  let unresumed = 0;
  for (let round = 0; round <= rounds; round++) {
    const app = new WebTab(url);
    const options = { ...chromiumOptions(), ...app.options };
    await app.adopt(await playwright().chromium.launchPersistentContext(profile, options));
    try {
      await app.launch();
      const { game, notices } = await app.invoke('snapshot');
      if (round > 0 && (!game || notices.length > 0)) unresumed++;
      const found = new Set(await app.evaluate(storedTitles));
      reported.forEach((title) => found.has(title) || missing.add(title));
      if (round === rounds) break;

      // The profile's lock names the browser that holds it.
      const pid = Number(readlinkSync(path.join(profile, 'SingletonLock')).split('-').at(-1));
      await app.evaluate(saveForEver, round);
      const saves = () => app.evaluate(() => [...window.reported]);
      await until('a first save', async () => (await saves()).length > 0);
      const processes = family(pid);
      await sleep(Math.random() * 200);
      const titles = await saves();
      processes.forEach((member) => signal(member, 'SIGKILL'));
      await until('the browser to end', () => !processes.some(isRunning));
      titles.forEach((title) => reported.add(title));
      onRound();
    } finally {
      // A browser that has been killed cannot be closed.
      await app.context.close().catch(() => undefined);
    }
  }
  return { reported: reported.size, faults: { missing: [...missing], unresumed } };
}
