// Where the built programs are, and where tests may write.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** A program of the debug build, such as `inarow` or `examples/bridge`. */
export function built(name) {
  const file = path.resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target', 'debug', name);
  if (!existsSync(file)) throw new Error(`No ${file}: cargo build --workspace --bins --examples`);
  return file;
}

let ui;

/** The folder of the UI that the debug build embeds, or the one that `INAROW_UI` names. */
export function builtUi() {
  ui ??= process.env.INAROW_UI;
  return (ui ??= execFileSync(built('examples/ui-folder'), { encoding: 'utf8' }).trimEnd());
}

export function appBinary() {
  return process.env.INAROW_BINARY ? path.resolve(process.env.INAROW_BINARY) : built('inarow');
}

/** A path in `tests/artifacts`, which Git ignores. */
export function artifact(name) {
  const folder = path.join(ROOT, 'tests/artifacts');
  mkdirSync(folder, { recursive: true });
  return path.join(folder, name.replace(/[^\w.]+/g, '-'));
}

let scratch;

/** An empty folder outside the checkout, removed when the process ends. */
export function temporaryFolder() {
  if (!scratch) {
    scratch = mkdtempSync(path.join(tmpdir(), 'inarow-'));
    process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));
  }
  return mkdtempSync(scratch + path.sep);
}
