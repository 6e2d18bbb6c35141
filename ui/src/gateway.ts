// The UI's one way to the core, whichever runtime runs it.
import type {
  CoachCommand,
  MessageCommand,
  OnlineCommand,
  PlainCommand,
  Snapshot,
  StudyCommand,
} from './generated/types';

type Command = PlainCommand | CoachCommand | OnlineCommand | MessageCommand | StudyCommand;

export type CommandName = Command['name'];
export type Args<Name extends CommandName> = Extract<Command, { name: Name }>['args'];
export type Vibration = 'tap' | 'success' | 'warning';

/** `tauri.ts` and `browser/runtime.ts` each supply one. */
export interface Runtime {
  /** Commands run in the order of these calls. A refusal is thrown as an `AppError`. */
  send(name: string, args: Record<string, unknown>): Promise<Snapshot>;
  onSnapshot(receive: (snapshot: Snapshot) => void): Promise<void>;
  onBack?(goBack: () => void): () => void;
  vibrate(kind: Vibration): void;
}

/** Whether this is the build of `scripts/web`. */
export const isBrowser = import.meta.env.MODE === 'web';
export const isPhone = /Android|iPhone|iPad/.test(navigator.userAgent);

let runtime: Runtime;

export function setRuntime(chosen: Runtime): void {
  runtime = chosen;
}

export function send<Name extends CommandName>(name: Name, args: Args<Name>): Promise<Snapshot> {
  return runtime.send(name, args);
}

export function onSnapshot(receive: (snapshot: Snapshot) => void): Promise<void> {
  return runtime.onSnapshot(receive);
}

/** Takes over Android's back button until the returned function is called. */
export function onBack(goBack: () => void): (() => void) | undefined {
  return runtime.onBack?.(goBack);
}

export function vibrate(kind: Vibration): void {
  if (isPhone) runtime.vibrate(kind);
}
