// tests/headless node tests/tools/screenshots.js [store]
//
// Takes the README's pictures in the real window, or those for a store page in tests/artifacts/.
import { mkdirSync } from 'node:fs';
import path from 'node:path';

import { ROOT } from '../support/paths.js';
import { AppWindow } from '../support/window.js';

const STORE_FOLDER = 'tests/artifacts/store';
const STORE_SIZES = [
  [360, 640],
  [820, 1180],
  [2560, 1080],
];

const app = new AppWindow();

async function shoot(name, folder = 'docs/images') {
  await app.dismissNotices();
  await app.still();
  await app.screenshot(path.join(ROOT, folder, `${name}.png`));
}

async function setTheme(theme) {
  await app.go('settings');
  await app.set('theme', theme);
}

/** Plays `level`, always into the first of `columns` that is open, until a game ends in `result`. */
async function playUntil(result, level, columns) {
  await app.start('four-computer', { level, teaching: false });
  await app.see('[data-action="hint"][aria-disabled="false"]');
  while (!(await app.count('[data-result]'))) {
    const { legal } = (await app.invoke('snapshot')).game.board;
    await app.play([...columns].flatMap((name) => legal.filter((cell) => cell[0] === name))[0]);
    await app.see('[data-result], [data-action="hint"][aria-disabled="false"]');
  }
  if (!(await app.count(`[data-result="${result}"]`))) await playUntil(result, level, columns);
}

async function shootEverySize(name) {
  for (const [width, height] of STORE_SIZES) {
    await app.resize(width, height);
    await shoot(`${name}-${width}`, STORE_FOLDER);
  }
}

async function takeStorePictures() {
  mkdirSync(path.join(ROOT, STORE_FOLDER), { recursive: true });
  for (const theme of ['light', 'dark']) {
    await app.resize(1280, 800);
    await setTheme(theme);
    await playUntil('win', 1, 'dcebfag');
    await shootEverySize(`${theme}-win`);
    await playUntil('loss', 6, 'cedbfag');
    await shootEverySize(`${theme}-loss`);
    await app.start('five-person', { 'name-1': 'Ada', 'name-2': 'Bo' });
    await app.play('h8 i9 i7 h7 g6 g8 j6');
    for (const screen of ['home', 'library']) {
      await app.go(screen);
      await shootEverySize(`${theme}-${screen}`);
    }
  }
}

async function takeReadmePictures() {
  await app.resize(360, 640);
  await shoot('home');

  await app.resize(1200, 720);
  await app.start('four-person', { 'name-1': 'Ada', 'name-2': 'Bo' });
  await app.play('444435555332');
  await app.act('analyse');
  const isExact = (note) => /wins|loses|draw/i.test(note);
  await app.expect(async () => (await app.texts('[data-note]')).filter(isExact).length, 7);
  await shoot('four');
  await app.act('analyse');

  await setTheme('dark');
  await app.open(
    'h8 i9 i7 h7 g6 k5 g8 j8 e8 f8 f7 d9 i4 h5 e6 d5 h9 i10 f6 h6 e5 e7 g7 d4 g9 g10 g5',
  );
  await app.act('review');
  await app.see('[data-reviewed="true"]');
  await shoot('review');
}

try {
  await app.launch();
  await (process.argv[2] === 'store' ? takeStorePictures() : takeReadmePictures());
} finally {
  await app.kill();
}
