import { onSnapshot, send, type Args, type CommandName } from '../gateway';
import type { AppError, Settings, Snapshot } from '../generated/types';
import { explain } from '../i18n/words';
import { holdTapUntil } from '../shell/double-tap';
import { feedback } from './feedback.svelte';
import { shareUnchanged } from './share';

function asAppError(thrown: unknown): AppError {
  const isCoded = typeof thrown === 'object' && thrown !== null && 'code' in thrown;
  return isCoded ? (thrown as AppError) : { code: 'internal' };
}

/** The back end's latest snapshot, and the way to ask it for changes. */
class App {
  #snapshot = $state.raw<Snapshot>();

  get snapshot(): Snapshot {
    if (!this.#snapshot) throw new Error('the app is not connected yet');
    return this.#snapshot;
  }

  async connect(): Promise<void> {
    await onSnapshot((snapshot) => this.#accept(snapshot));
    this.#accept(await send('snapshot', {}));
  }

  /** Runs a command and gives back its refusal, for a form to show in place. */
  async attempt<Name extends CommandName>(name: Name, args: Args<Name>): Promise<AppError | null> {
    try {
      const answer = send(name, args);
      holdTapUntil(answer);
      this.#accept(await answer);
      return null;
    } catch (thrown) {
      return asAppError(thrown);
    }
  }

  /** Runs a command, tells the player if it is refused, and says whether it was done. */
  async run<Name extends CommandName>(name: Name, args: Args<Name>): Promise<boolean> {
    const error = await this.attempt(name, args);
    if (error) feedback.refuse(explain(error));
    return !error;
  }

  configure(change: Partial<Settings>): void {
    void this.run('configure', { change });
  }

  #accept(next: Snapshot): void {
    if (this.#snapshot && next.number <= this.#snapshot.number) return;
    this.#snapshot = shareUnchanged(this.#snapshot, next);
  }
}

export const app = new App();
