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
  await app.play('44443555533362');
  await app.act('analyse');
  await app.expect(async () => (await app.texts('[data-note]')).join().match(/[%…]/), null);
  await shoot('four');
  await app.act('analyse');

  await setTheme('dark');
  await app.open('h8 h9 i9 g7 i7 i8 j7 g10 f11 j6 k7 h7 l7 m7 j8 h6 k9 l10 h10 g11 i6');
  await app.act('review');
  await app.see('[data-reviewed="true"]');
  await shoot('review');
} finally {
  await app.kill();
}
