// Turns Vite's output into a site that installs and works offline.
import { createHash } from 'node:crypto';
import { cp, readdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { gzipSync } from 'node:zlib';

export const SERVICE_WORKER = 'service-worker.js';

/** Where each comes from, starting at this folder. */
const FIXED_FILES = {
  'manifest.json': 'manifest.json',
  'icons/maskable.png': 'maskable.png',
  'icons/256.png': '../../src-tauri/icons/256x256.png',
  'icons/512.png': '../../src-tauri/icons/512x512.png',
  'icons/apple-180.png': '../../src-tauri/icons/ios/AppIcon-60x60@3x.png',
};

async function filesIn(folder) {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => relative(folder, join(parentPath, name)));
  return paths.map((path) => path.replaceAll(sep, '/')).sort();
}

/** Tells the service worker which files make up this build. Any change to them changes it too. */
async function describeBuild(folder, script) {
  const all = await filesIn(folder);
  const hash = createHash('sha256');
  for (const file of all) hash.update(file).update(await readFile(join(folder, file)));
  const files = all.filter((file) => ![SERVICE_WORKER, 'index.html'].includes(file));
  const build = { version: hash.digest('hex').slice(0, 16), script, files };
  const worker = join(folder, SERVICE_WORKER);
  await writeFile(worker, `const BUILD = ${JSON.stringify(build)};\n${await readFile(worker)}`);
}

/** For servers that send a compressed twin, as inarow-server does. */
async function compress(folder) {
  for (const file of (await filesIn(folder)).filter((name) => /\.(js|css|wasm)$/.test(name))) {
    const path = join(folder, file);
    await writeFile(`${path}.gz`, gzipSync(await readFile(path), { level: 9 }));
  }
}

export const site = {
  name: 'site',
  async writeBundle({ dir }, bundle) {
    await rename(join(dir, 'web.html'), join(dir, 'index.html'));
    for (const [file, source] of Object.entries(FIXED_FILES)) {
      await cp(join(import.meta.dirname, source), join(dir, file));
    }
    const page = Object.values(bundle).find(({ isEntry, name }) => isEntry && name === 'web');
    await describeBuild(dir, page.fileName);
    await compress(dir);
  },
};
