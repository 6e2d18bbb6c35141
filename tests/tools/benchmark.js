// INAROW_BINARY=target/release/inarow tests/headless node tests/tools/benchmark.js [PART]
//
// Prints the figures of docs/testing.md, and fails if one is over its budget.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';

import { cpuTimeIn, family, memory } from '../support/processes.js';
import { AppWindow } from '../support/window.js';

const GAMES = 10_000;
const LAUNCHES = 5;
const IDLE_SECONDS = 10;

const rank = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

function report(name, value, unit, budget = Infinity) {
  const isOver = value > budget;
  console.log(`${name}: ${Math.round(value)} ${unit}${isOver ? `, OVER ${budget}` : ''}`);
  if (isOver) process.exitCode = 1;
}

/** Runs in the page: times the next click, until the frame that first shows `selector` is drawn. */
function timeNextClick(selector) {
  window.timed = new Promise((resolve) => {
    let clicked;
    document.addEventListener('click', (event) => (clicked = event.timeStamp), {
      capture: true,
      once: true,
    });
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      // A task queued from a frame's callback runs once that frame has been painted.
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - clicked)));
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  });
}

/** The pointer arrives first and the page comes to rest, as with a hand on a mouse. */
async function timeClick(app, target, result) {
  await app.hover(target);
  await app.still();
  await sleep(150);
  await app.evaluate(timeNextClick, result);
  await app.click(target);
  return app.evaluate(() => window.timed);
}

async function measureClicks(app, game, moves) {
  const times = [];
  for (let round = 0; round < 3; round++) {
    await app.start(`${game}-person`);
    await app.dismissNotices();
    for (const cell of moves.split(' ')) {
      const target = `[data-cell="${cell}"]`;
      times.push(await timeClick(app, target, `${target}[data-owner]`));
    }
  }
  report(
    `click to first frame, ${game} in a row, median of ${times.length}`,
    rank(times, 0.5),
    'ms',
    50,
  );
  report(`click to first frame, ${game} in a row, 90th percentile`, rank(times, 0.9), 'ms');
}

function measureMemory(app, when) {
  report(`PSS ${when}`, memory(family(app.driver.appPid)), 'MiB', 320);
}

async function measureIdle(app, when, settleSeconds) {
  await sleep(settleSeconds * 1000);
  const used = await cpuTimeIn(IDLE_SECONDS, family(app.driver.appPid));
  report(`CPU time in ${IDLE_SECONDS} s ${when}`, used, 'ms', 50);
}

async function measureLaunches(app, games) {
  const [launches, libraries] = [[], []];
  for (let count = 0; count <= LAUNCHES; count++) {
    await app.launch();
    await app.see('[data-cell]');
    launches.push(Date.now() - app.driver.askedAt);
    const shown = games
      ? `[data-matches="${games}"]`
      : '[data-screen="library"] [data-action="new-game"]';
    libraries.push(await timeClick(app, '[data-nav="library"]', shown));
    await app.quit();
  }
  report(`launch to board, ${games} games, median`, rank(launches.slice(1), 0.5), 'ms');
  report(`Library, ${games} games, without an index`, libraries[0], 'ms');
  report(`Library, ${games} games, median`, rank(libraries.slice(1), 0.5), 'ms');
}

/** Plays a drawn game, the longest that there is on 7x6, and quits. Gives its id and its file. */
async function drawnGame(app) {
  await app.open('447714757754116262275616526615134254233333');
  const { source } = (await app.invoke('snapshot')).game;
  await app.start('four-person');
  await app.quit();
  return { source, text: readFileSync(gameFile(app, source), 'utf8') };
}

const gameFile = (app, id) => path.join(app.data, 'games', `${id}.json`);

async function fillLibrary(app) {
  await app.launch();
  const { source, text } = await drawnGame(app);
  for (let count = 1; count < GAMES; count++) {
    const id = randomUUID();
    writeFileSync(gameFile(app, id), text.replaceAll(source, id));
  }
}

async function writeBackup(app) {
  const { game } = JSON.parse((await drawnGame(app)).text);
  const games = Array.from({ length: GAMES }, () => ({
    saved: false,
    game: { ...game, id: randomUUID() },
  }));
  const lines = [{ format: 'inarow-backup', version: 1 }, ...games, { count: GAMES }];
  const file = path.join(app.home, 'games.inarow-backup');
  writeFileSync(file, lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
  return file;
}

/** Runs in the page: notes the longest wait for a frame, and each figure of the progress shown. */
function watchFrames() {
  const seen = (window.seen = { longest: 0, figures: new Set() });
  let last = performance.now();
  requestAnimationFrame(function next() {
    const now = performance.now();
    seen.longest = Math.max(seen.longest, now - last);
    seen.figures.add(document.querySelector('[data-transfer]')?.textContent);
    last = now;
    requestAnimationFrame(next);
  });
}

const PARTS = {
  async play(app) {
    await app.still();
    measureMemory(app, 'with a new game');
    await measureClicks(app, 'four', 'd1 e1 c1 d2 f1 e2 c2 b1 g1 a1');
    await measureClicks(app, 'five', 'h8 i9 g9 i7 i8 g8 j6 f7 e10 k11');
    await measureIdle(app, 'idle', 5);
    measureMemory(app, 'after 60 moves, before any search');
    await app.act('analyse');
    await app.see('[data-candidate]');
    await app.act('analyse');
    await app.gone('[data-candidate]');
    await measureIdle(app, 'from 1 s after pausing analysis', 1);
  },

  async library(app) {
    await app.quit();
    await measureLaunches(app, 0);
    await fillLibrary(app);
    await measureLaunches(app, GAMES);
  },

  async restore(app) {
    const backup = await writeBackup(app);
    await app.launch();
    await app.go('library');
    await app.see('[data-matches="1"]');
    await app.still();
    await app.evaluate(watchFrames);
    const started = Date.now();
    await promisify(execFile)(app.binary, [backup], { env: app.env });
    await app.see(`[data-matches="${GAMES + 1}"]`);
    report(`restoring ${GAMES} games with the Library showing`, Date.now() - started, 'ms');
    await app.expect(() => app.count('[data-game]'), 24);
    await sleep(1000);
    const [longest, figures] = await app.evaluate(() => [
      window.seen.longest,
      window.seen.figures.size - 1,
    ]);
    report('longest wait for a frame meanwhile', longest, 'ms', 200);
    report('figures of progress shown', figures, 'in all');
  },
};

assert(process.env.INAROW_BINARY, 'Set INAROW_BINARY to a release build');
for (const part of process.argv[2] ? [process.argv[2]] : Object.keys(PARTS)) {
  assert(part in PARTS, `There is no part called ${part}`);
  const app = new AppWindow({ motion: true });
  try {
    await app.launch();
    // An untouched game, which the Library does not list.
    await app.start('four-person');
    await PARTS[part](app);
  } finally {
    await app.kill();
  }
}
