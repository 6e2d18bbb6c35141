// The only module that knows Tauri.
import { onBackButtonPress } from '@tauri-apps/api/app';
import { invoke } from '@tauri-apps/api/core';
import { listen } from '@tauri-apps/api/event';
import type {
  CoachCommand,
  OnlineCommand,
  PlainCommand,
  Snapshot,
  StudyCommand,
} from './generated/types';

type Command = PlainCommand | CoachCommand | OnlineCommand | StudyCommand;

export type CommandName = Command['name'];
export type Args<Name extends CommandName> = Extract<Command, { name: Name }>['args'];

const isAndroid = /Android/.test(navigator.userAgent);
export const isPhone = isAndroid || /iPhone|iPad/.test(navigator.userAgent);
export const hidesInsets =
  isAndroid && Number(/Chrome\/(\d+)/.exec(navigator.userAgent)?.[1]) < 140;
/** WebKitGTK tells a screen reader nothing of live regions. */
export const mutesLiveRegions =
  /Linux/.test(navigator.userAgent) && !/Android|Chrome/.test(navigator.userAgent);

let last: Promise<unknown> = Promise.resolve();

/** Sends each command after the one before it was answered, since requests can overtake. */
export function send<Name extends CommandName>(name: Name, args: Args<Name>): Promise<Snapshot> {
  const reply = last.then(() => invoke<Snapshot>(name, args));
  last = reply.catch(() => undefined);
  return reply;
}

export async function onSnapshot(receive: (snapshot: Snapshot) => void): Promise<void> {
  await listen<Snapshot>('snapshot', (event) => receive(event.payload));
}

/** Takes over Android's back button until the returned function is called. */
export function onBack(goBack: () => void): () => void {
  const listener = isAndroid ? onBackButtonPress(goBack).catch(() => undefined) : undefined;
  return () => void listener?.then((active) => active?.unregister());
}

/** Speaks through the screen reader, if one is running. Only the shell on Linux offers this. */
export function announce(text: string): void {
  invoke('announce', { text }).catch(() => undefined);
}

export function vibrate(kind: 'tap' | 'success' | 'warning'): void {
  if (!isPhone) return;
  const done =
    kind === 'tap'
      ? invoke('plugin:haptics|impact_feedback', { style: 'light' })
      : invoke('plugin:haptics|notification_feedback', { type: kind });
  // A device without a motor is no fault.
  done.catch(() => undefined);
}
