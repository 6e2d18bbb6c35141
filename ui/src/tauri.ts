// The only module that knows Tauri.
import { onBackButtonPress } from '@tauri-apps/api/app';
import { invoke } from '@tauri-apps/api/core';
import { listen } from '@tauri-apps/api/event';
import type { Runtime } from './gateway';
import type { Snapshot } from './generated/types';

const isAndroid = /Android/.test(navigator.userAgent);
export const hidesInsets =
  isAndroid && Number(/Chrome\/(\d+)/.exec(navigator.userAgent)?.[1]) < 140;
/** WebKitGTK tells a screen reader nothing of live regions. */
export const mutesLiveRegions =
  /Linux/.test(navigator.userAgent) && !/Android|Chrome/.test(navigator.userAgent);

let last: Promise<unknown> = Promise.resolve();

export const tauri: Runtime = {
  // Each command goes after the one before it was answered, since requests can overtake.
  send(name, args) {
    const reply = last.then(() => invoke<Snapshot>(name, args));
    last = reply.catch(() => undefined);
    return reply;
  },

  async onSnapshot(receive) {
    await listen<Snapshot>('snapshot', (event) => receive(event.payload));
  },

  onBack(goBack) {
    const listener = isAndroid ? onBackButtonPress(goBack).catch(() => undefined) : undefined;
    return () => void listener?.then((active) => active?.unregister());
  },

  vibrate(kind) {
    const done =
      kind === 'tap'
        ? invoke('plugin:haptics|impact_feedback', { style: 'light' })
        : invoke('plugin:haptics|notification_feedback', { type: kind });
    // A device without a motor is no fault.
    done.catch(() => undefined);
  },
};

/** Speaks through the screen reader, if one is running. Only the shell on Linux offers this. */
export function announce(text: string): void {
  invoke('announce', { text }).catch(() => undefined);
}
