// Runs the core away from the page, which therefore draws on during a long import.
import * as glue from 'modules/inarow_core_module_bg.js';
import type { Output } from '../generated/browser';
import { SplitCore } from './split-core';
import type { FromCore, ToCore } from './protocol';

/** The least time between two snapshots that no command asked for. */
const FRAME_MS = 16;
/** The same during a transfer, whose count would otherwise keep the page drawing. */
const TRANSFER_FRAME_MS = 400;

let parts: SplitCore;
let core: glue.CoreModule;
let wake: ReturnType<typeof setTimeout> | undefined;
let look: ReturnType<typeof setTimeout> | undefined;
let nextFrame = 0;

function tell(message: FromCore): void {
  if (message.outputs.length || message.snapshot) postMessage(message);
}

function publish(): void {
  look = undefined;
  tell({ outputs: [], snapshot: core.changed() });
  nextFrame = performance.now() + (core.hasTransfer() ? TRANSFER_FRAME_MS : FRAME_MS);
}

function wakeAt(steady: number | null): void {
  clearTimeout(wake);
  if (steady === null) return;
  // The core asks only once, so a timer that fires early must not count.
  const ring = (): void => (performance.now() < steady ? wakeAt(steady) : take({ kind: 'tick' }));
  wake = setTimeout(ring, Math.ceil(steady - performance.now()));
}

function source(file: File): glue.Source {
  const reader = new FileReaderSync();
  return {
    name: file.name,
    slice: (start, end) => new Uint8Array(reader.readAsArrayBuffer(file.slice(start, end))),
  };
}

function take(message: ToCore): void {
  if (message.kind === 'start') {
    parts = new SplitCore(message.first, message.restAddress);
    core = new glue.CoreModule(crypto.getRandomValues(new Uint8Array(32)), message.address);
    return;
  }
  if (message.kind === 'rest') return parts.complete(() => message.module);
  const now = [Date.now(), performance.now()] as const;
  const all = JSON.parse(
    message.kind === 'file'
      ? core.open(source(message.file), message.wasAskedFor, ...now)
      : core.handle(JSON.stringify(message), ...now),
  ) as Output[];
  for (const output of all) if (output.kind === 'wake') wakeAt(output.at);
  const outputs = all.filter(({ kind }) => kind !== 'wake');
  const hasReply = outputs.some(({ kind }) => kind === 'reply');
  tell({ outputs, snapshot: hasReply ? core.changed() : undefined });
  if (!hasReply) look ??= setTimeout(publish, nextFrame - performance.now());
}

addEventListener('message', ({ data }: MessageEvent<ToCore>) => take(data));
