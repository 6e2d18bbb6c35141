// Kills the real app while it saves without pause, and looks at what is left.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

import { until } from './wait.js';
import { AppWindow } from './window.js';

/** Runs in the page: changes every kind of file for ever, and notes each save reported done. */
async function saveForEver(round) {
  const { invoke, transformCallback } = window.__TAURI_INTERNALS__;
  const reported = (window.reported = new Set());
  const note = ({ notices }) =>
    notices.forEach(({ news }) => news.code === 'saved' && reported.add(news.title));
  const handler = transformCallback(({ payload }) => note(payload));
  await invoke('plugin:event|listen', { event: 'snapshot', target: { kind: 'Any' }, handler });
  const run = (name, args = {}) => invoke(name, args).then(note);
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

/** The titles of the named copies in a data folder, and the files that are not whole. */
function inspect(data) {
  const games = readdirSync(path.join(data, 'games')).map((name) => `games/${name}`);
  const files = ['settings.json', 'current.json', ...games];
  const [titles, damaged] = [new Set(), []];
  for (const file of files.filter((name) => name.endsWith('.json'))) {
    try {
      const { version, saved, game, current } = JSON.parse(readFileSync(path.join(data, file)));
      if (!version || (current && !games.includes(`games/${current}.json`))) damaged.push(file);
      if (saved && game.actions.join() === 'd1') titles.add(game.title);
    } catch {
      damaged.push(file);
    }
  }
  return { titles, damaged };
}

/** All rounds use one data folder, so each launch also has to resume from the last kill. */
export async function crashRepeatedly(rounds, onRound = () => undefined) {
  // It starts sooner without compositing, which only screenshots need.
  const app = new AppWindow({ env: { WEBKIT_DISABLE_COMPOSITING_MODE: '1' } });
  const [reported, damaged, missing] = [new Set(), new Set(), new Set()];
  let [midWrite, unresumed] = [0, 0];
  const partial = () =>
    readdirSync(app.data, { recursive: true }).filter((name) => name.endsWith('.part'));
  try {
    for (let round = 0; round < rounds; round++) {
      await app.launch();
      const { game, notices } = await app.invoke('snapshot');
      if (round > 0 && (!game || notices.length > 0)) unresumed++;
      const leftovers = partial();
      await app.evaluate(saveForEver, round);
      const saves = () => app.evaluate(() => [...window.reported]);
      await until('a first save', async () => (await saves()).length > 0);
      await sleep(Math.random() * 200);
      const titles = await saves();
      await app.kill();

      titles.forEach((title) => reported.add(title));
      if (partial().some((name) => !leftovers.includes(name))) midWrite++;
      const found = inspect(app.data);
      found.damaged.forEach((file) => damaged.add(file));
      reported.forEach((title) => found.titles.has(title) || missing.add(title));
      onRound();
    }
  } finally {
    await app.kill();
  }
  const faults = { damaged: [...damaged], missing: [...missing], unresumed };
  return { reported: reported.size, midWrite, faults };
}
