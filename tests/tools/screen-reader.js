// tests/headless node tests/tools/screen-reader.js
//
// Plays and reviews by keyboard in the real window while Orca listens, prints what it says after
// each step, and fails if something is left unsaid. It needs Orca 48, `openbox` and `xdotool`.
import { execFileSync, spawn } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

import { temporaryFolder } from '../support/paths.js';
import { family, signal } from '../support/processes.js';
import { until } from '../support/wait.js';
import { AppWindow } from '../support/window.js';

/** Orca is done with a step once it has been silent for this long. */
const SILENCE_MS = 1500;
/** Time for Orca to follow the focus, which decides whether it lets the next key through. */
const KEY_MS = 700;

const home = temporaryFolder();
const env = { ...process.env, NO_AT_BRIDGE: '0', GSETTINGS_BACKEND: 'memory' };
const started = [];
function start(program, ...args) {
  const own = { ...env, HOME: home, XDG_RUNTIME_DIR: home };
  started.push(spawn(program, args, { env: own, stdio: ['ignore', 'pipe', 'ignore'] }));
  return started.at(-1);
}

/** Orca waits for its speech to be played, so the speech goes to a device that discards it. */
function startSpeech() {
  const config = path.join(home, 'speech');
  mkdirSync(config);
  const settings = 'AudioOutputMethod "alsa"\nAudioALSADevice "null"\n';
  writeFileSync(path.join(config, 'speechd.conf'), settings);
  start('speech-dispatcher', '--run-single', '--config-dir', config);
}

/** Starts the accessibility bus and Orca, and gives the list to which its speech is added. */
async function listen() {
  start('openbox');
  startSpeech();
  start('/usr/libexec/at-spi-bus-launcher', '--launch-immediately', '--a11y=1');
  await sleep(SILENCE_MS);
  // On a terminal Orca writes its log line by line.
  const orca = start('script', '-qfc', 'orca --debug-file /dev/tty', path.join(home, 'log'));
  const said = [];
  createInterface(orca.stdout).on('line', (line) => {
    const text = /SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+ ?)?(?:\{|\[|None|$)/.exec(line)?.[1];
    if (text) said.push(text);
  });
  await until('Orca to start', () => said.length);
  return said;
}

const app = new AppWindow({ env });
let said;

/** Real key presses, since Orca takes some for itself. */
app.press = async (...keys) => {
  for (const key of keys) {
    execFileSync('xdotool', ['key', key.replace('Enter', 'Return').replace('Arrow', '')]);
    await sleep(KEY_MS);
  }
};

async function step(what, action, ...wanted) {
  said.length = 0;
  await action();
  const isSaid = () => wanted.every((text) => said.join(' | ').includes(text));
  await until(what, isSaid).catch(() => undefined);
  for (let count = -1; count < said.length; await sleep(SILENCE_MS)) count = said.length;
  const heard = said.join(' | ');
  console.log(`${what}: ${heard}`);
  for (const text of wanted) {
    if (heard.includes(text)) continue;
    console.log(`  UNSAID: ${text}`);
    process.exitCode = 1;
  }
}

async function go(screen) {
  await app.keyIn(`[data-nav="${screen}"]`, 'Enter');
  await app.see(`[data-screen="${screen}"]`);
}

/** Orca sometimes misses a text field that a dialog focuses, and finds it again with Tab. */
async function openForm(action) {
  await app.activate(action);
  await app.press('Tab', 'shift+Tab');
}

try {
  said = await listen();
  await step('Launch', () => app.launch(), 'Home');
  await step('Two players', () => app.keyIn('[data-start="four-person"]', 'Enter'), 'New game');
  await step('Start', () => app.activate('start'), 'Red to move');
  await step('To the board', () => app.keyIn('[data-cell]'), 'column 4, row 1, empty');
  await step('An arrow', () => app.press('ArrowUp'), 'column 4, row 2, empty');
  await step('A move', () => app.press('Enter'), 'Red: column 4, row 1');
  await step('A digit', () => app.press('4'), 'Yellow: column 4, row 2');
  await step('Redo', () => app.activate('redo'), 'No move has been taken back');
  await step('Back to the board', () => app.keyIn('[data-cell]'), 'row 2, Yellow');
  await step('A win', () => app.press(...'55326'), 'Red wins');
  await step('Save', () => openForm('save'), 'Name');
  await step('Confirm', () => app.press('Enter'), 'Saved');
  await step('Review', () => app.activate('review'), 'both ends open');
  await step('Next', () => app.activate('next'), '5. Red: column 3');
  await step('Library', () => go('library'), 'Library');
  await step('Delete', () => app.activate('delete'), 'Deleted');
  await step('Settings', () => go('settings'), 'Settings');
  await step('A switch', () => app.keyIn('[name="sound"]', 'space'), 'Sounds');
  await step('Online', () => go('online'), 'Online');
  await step('Host', () => openForm('host'), 'Your name');
  await step('No name', () => app.press('Enter'), 'Type your name first');
  await step('A name', () => app.press('a', 'Enter'), 'Waiting for an opponent');
  await step('Swap2', () => app.start('five-person', { opening: 'swap2' }), 'Swap2');
} finally {
  await app.kill();
  started.flatMap(({ pid }) => family(pid)).forEach((pid) => signal(pid, 'SIGKILL'));
  // A daemon that has left its parent can hold a pipe open, which would keep this process alive.
  started.forEach(({ stdout }) => stdout.destroy());
}
