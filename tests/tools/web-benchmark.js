// node tests/tools/web-benchmark.js [size] [start] [engines], after scripts/web. It needs Linux.
// `engines` compares with a release build of inarow-cli: that in target/, or INAROW_CLI.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import path from 'node:path';

import { chromiumOptions, playwright } from '../support/browser.js';
import { about, family, memory, stat } from '../support/processes.js';
import { builtSite, Site } from '../support/site.js';
import { until } from '../support/wait.js';
import { recordSearches, WebTab } from '../support/web.js';

const ROUNDS = 5;
const CPU_SLOWDOWN = 4;
/** The presets of Chromium's developer tools, in bytes a second and milliseconds. */
const LINES = {
  'Fast 4G (8.1 Mbit/s, 165 ms)': { downloadThroughput: 1_012_500, latency: 165 },
  'Slow 4G (1.44 Mbit/s, 563 ms)': { downloadThroughput: 180_000, latency: 562.5 },
};
/** A review is a fixed number of nodes, so it is the same work in both places. */
const REVIEWED = {
  'four in a row': { text: '4453362517', size: [8, 7] },
  'five in a row': { text: 'h8i9j8i8i7g9h9h7j6k5j7j9g6k7i6h6g8k6k8l9', size: [15, 15] },
};
const BACKGROUND = /engine|core-rest|\.book$/;

const site = await new Site({ compresses: true }).start();
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const spread = (values) =>
  `median ${median(values).toFixed(0)}, most ${Math.max(...values).toFixed(0)}`;

/** Gives `work` a tab in a browser that has never seen the site. */
async function withTab(work) {
  const browser = await playwright().chromium.launch(chromiumOptions());
  const app = new WebTab(site.url);
  try {
    await app.adopt(await browser.newContext(app.options));
    return await work(app);
  } finally {
    await browser.close();
  }
}

async function size(app) {
  const release = site.hold(BACKGROUND);
  const report = (what, files) =>
    console.log(`${what}: ${(files.reduce((sum, it) => sum + it.bytes, 0) / 1000).toFixed(0)} kB`);
  site.sent = [];
  await app.launch();
  await app.start('four-person');
  await app.play('4');
  report('compressed, before the first move', site.sent);
  report(
    '  of which the core',
    site.sent.filter(({ name }) => name.endsWith('.wasm')),
  );
  release();
  await app.keptOffline();
  report('compressed, until it works offline', site.sent);
}

/** Runs in the page before the app: notes when the first frame with a screen has been drawn. */
function notePlayable() {
  const look = () => {
    if (!document.querySelector('[data-start]')) return requestAnimationFrame(look);
    setTimeout(() => (window.playable = performance.now()));
  };
  look();
}

async function startTime(app, line) {
  await app.context.addInitScript(notePlayable);
  app.page = await app.context.newPage();
  const tools = await app.context.newCDPSession(app.page);
  await tools.send('Network.enable');
  await tools.send('Network.emulateNetworkConditions', {
    offline: false,
    uploadThroughput: -1,
    ...line,
  });
  await tools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  const playable = app.page.waitForFunction(() => window.playable, null, { polling: 500 });
  await app.page.goto(site.url);
  return (await playable).jsonValue();
}

/** The CPU time of the browser's workers so far, which other programs hardly change. */
function workerMs() {
  const threads = family(process.pid).flatMap((pid) =>
    about(pid, 'cmdline').includes('--type=renderer')
      ? readdirSync(`/proc/${pid}/task`).map((id) => [pid, `task/${id}`])
      : [],
  );
  const workers = threads.filter(([pid, it]) =>
    about(pid, `${it}/comm`).startsWith('DedicatedWorker'),
  );
  return workers.map(([pid, it]) => parseInt(about(pid, `${it}/schedstat`)) / 1e6);
}

function nativeMs({ text, size }) {
  const program = process.env.INAROW_CLI ?? path.join(builtSite(), '../release/inarow-cli');
  const childrenMs = () => 10 * (Number(stat(process.pid)[13]) + Number(stat(process.pid)[14]));
  const before = childrenMs();
  const { status, error } = spawnSync(program, ['review', text, '--size', size.join('x')], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  if (status !== 0) throw error ?? new Error(`${program} failed`);
  return childrenMs() - before;
}

function memoryOf(isCounted) {
  const counted = family(process.pid)
    .slice(1)
    .filter((pid) => isCounted(about(pid, 'cmdline')));
  return memory(counted).toFixed(0);
}

const lastSearch = (app) => app.evaluate(() => window.searches.at(-1));

async function engines(app) {
  await app.context.addInitScript(recordSearches);
  await app.launch();
  await app.keptOffline();
  for (const [name, game] of Object.entries(REVIEWED)) {
    await app.invoke('open', game);
    await app.see('[data-screen="game"]');
    await app.saved();
    const before = workerMs();
    await app.invoke('coach_review', { id: (await app.invoke('snapshot')).game.id });
    await app.invoke('coach_focus', { focus: 'review' });
    await until('the review', async () => (await app.invoke('snapshot')).coach.review.done);
    const here = workerMs().at(-1) - before.at(-1);
    const native = nativeMs(game);
    const ratio = (here / native).toFixed(2);
    console.log(`review of ${name}: ${here.toFixed(0)} ms of CPU, ${ratio} times native`);
  }

  const stops = [];
  await app.invoke('configure', { change: { thinkSeconds: 30 } });
  await app.open('h8 i9 j8');
  for (let round = 0; round < 4 * ROUNDS; round++) {
    await app.invoke('analyse', { on: true });
    await app.page.waitForTimeout(300 + 7 * round);
    await app.invoke('analyse', { on: false });
    await until('the stop', async () => (await lastSearch(app)).ended);
    const { stopped, ended } = await lastSearch(app);
    stops.push(ended - stopped);
  }
  console.log(`ms to stop a search: ${spread(stops)}`);
  console.log(`MiB in the tab’s process: ${memoryOf((line) => line.includes('--type=renderer'))}`);
  console.log(`MiB in all of Chromium: ${memoryOf(() => true)}`);
}

const wanted = (part) => process.argv.length === 2 || process.argv.includes(part);
try {
  if (wanted('size')) await withTab(size);
  for (const [name, line] of wanted('start') ? Object.entries(LINES) : []) {
    const times = [];
    while (times.length < ROUNDS) times.push(await withTab((app) => startTime(app, line)));
    console.log(`ms until playable on ${name}: ${spread(times)}`);
  }
  if (wanted('engines')) await withTab(engines);
} finally {
  site.stop();
}
