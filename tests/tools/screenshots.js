// tests/headless node tests/tools/screenshots.js
//
// Takes the README's pictures in the real window.
import path from 'node:path';

import { ROOT } from '../support/paths.js';
import { AppWindow } from '../support/window.js';

const app = new AppWindow();

async function shoot(name) {
  await app.dismissNotices();
  await app.still();
  await app.screenshot(path.join(ROOT, 'docs/images', `${name}.png`));
}

async function setTheme(theme) {
  await app.go('settings');
  await app.set('theme', theme);
}

try {
  await app.launch();
  await app.resize(360, 640);
  await shoot('home');

  await app.resize(1200, 720);
  await app.start('four-person', { 'name-1': 'Ada', 'name-2': 'Bo' });
  await app.play('444435555332');
  await app.act('analyse');
  await app.expect(async () => (await app.texts('[data-note]')).join().match(/[%…]/), null);
  await shoot('four');
  await app.act('analyse');

  await setTheme('dark');
  await app.open(
    'h8 i9 i7 h7 g6 k5 g8 j8 e8 f8 f7 d9 i4 h5 e6 d5 h9 i10 f6 h6 e5 e7 g7 d4 g9 g10 g5',
  );
  await app.act('review');
  await app.see('[data-reviewed="true"]');
  await shoot('review');
} finally {
  await app.kill();
}
