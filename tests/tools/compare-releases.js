// tests/headless node tests/tools/compare-releases.js EARLIER LATER
//
// Starts two builds of the app in turn, each on a game of its own that is under way. Prints the
// medians of their launch time, memory and idle CPU time, and the later one's as a ratio.
import assert from 'node:assert/strict';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

import { cpuTimeIn, family, memory } from '../support/processes.js';
import { AppWindow } from '../support/window.js';

const LAUNCHES = 21;
/** The first launches also stay open, to be measured at rest. */
const RESTS = 3;
const SETTLE_SECONDS = 5;
const IDLE_SECONDS = 10;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function prepare(app) {
  await app.launch();
  await app.start('five-person');
  await app.play('h8 i9 g9 i7 i8 g8');
  await app.quit();
}

async function measure(app, rests) {
  await app.launch();
  await app.expectStones(6);
  const figures = { 'launch to board, ms': Date.now() - app.driver.askedAt };
  if (rests) {
    await sleep(SETTLE_SECONDS * 1000);
    const pids = family(app.driver.appPid);
    figures[`CPU time in ${IDLE_SECONDS} idle s, ms`] = await cpuTimeIn(IDLE_SECONDS, pids);
    figures['memory (PSS), MiB'] = memory(pids);
  }
  await app.quit();
  return figures;
}

const binaries = process.argv.slice(2);
assert(binaries.length === 2, 'Name the earlier program and the later one');
const apps = binaries.map((file) => new AppWindow({ binary: path.resolve(file), motion: true }));
try {
  for (const app of apps) await prepare(app);
  const runs = apps.map(() => []);
  for (let round = 0; round < LAUNCHES; round++) {
    for (const [index, app] of apps.entries()) runs[index].push(await measure(app, round < RESTS));
  }
  for (const name of Object.keys(runs[0][0])) {
    const [earlier, later] = runs.map((all) => median(all.flatMap((run) => run[name] ?? [])));
    const ratio = (later / earlier).toFixed(2);
    console.log(`${name}: ${earlier.toFixed(1)}, then ${later.toFixed(1)}; ratio ${ratio}`);
  }
} finally {
  for (const app of apps) await app.kill();
}
