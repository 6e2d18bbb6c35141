// Commands whose answer comes from a server, and so in a later snapshot.
import type { Args, CommandName } from '../gateway';
import type { OnlineRequest } from '../generated/types';
import { t } from '../i18n/messages.svelte';
import { app } from '../state/app.svelte';
import { feedback } from '../state/feedback.svelte';
import { navigation } from '../state/navigation.svelte';
import type { Usual } from './lobby/terms';
import { explainFault } from './words';

let asking = 0;

function answered(): Promise<void> {
  return new Promise((resolve) => {
    const stop = $effect.root(() => {
      $effect(() => {
        if (app.snapshot.online.busy) return;
        resolve();
        queueMicrotask(() => stop());
      });
    });
  });
}

/** Runs a command, waits for the server, and gives back what went wrong, for a form to show. */
export async function ask<Name extends CommandName>(
  name: Name,
  args: Args<Name>,
): Promise<string | null> {
  asking++;
  const refusal = await app.attempt(name, args);
  if (!refusal) await answered();
  asking--;
  if (refusal) return explainFault(refusal);
  const { fault, up } = app.snapshot.online;
  if (!fault) return null;
  if (name !== 'online_connect' || !up) return explainFault(fault);
  // The connection was made all the same, so the form is gone.
  feedback.refuse(explainFault(fault));
  return null;
}

/** Like `ask`, but tells the player what went wrong, and says whether all went well. */
export async function tell<Name extends CommandName>(
  name: Name,
  args: Args<Name>,
): Promise<boolean> {
  const trouble = await ask(name, args);
  if (trouble) feedback.refuse(trouble);
  return !trouble;
}

/** Like `ask`. An account plays under its own name, and the player is told if that differs. */
export async function connect(name: string, address: string): Promise<string | null> {
  const trouble = await ask('online_connect', { name, address });
  const { user } = app.snapshot.online;
  if (!trouble && user && !user.guest && user.name !== name.trim()) {
    feedback.confirm(t('online-plays-as-account', { name: user.name }));
  }
  return trouble;
}

export function send(request: OnlineRequest): Promise<boolean> {
  return tell('online_send', { request });
}

/**
 * Tells the player of each fault that no command is waiting for, unless the screen `shows` it.
 * Call it while mounting.
 */
export function reportFaults(shows = (): boolean => false): void {
  let told = app.snapshot.online.faults;
  const faults = $derived(app.snapshot.online.faults);
  $effect(() => {
    if (faults === told) return;
    told = faults;
    const { fault } = app.snapshot.online;
    if (fault && !asking && !shows()) feedback.refuse(explainFault(fault));
  });
}

/** The name to offer in a form. */
export function usualName(): string {
  return app.snapshot.online.name || app.snapshot.settings.names[0];
}

export function usualTerms(): Usual {
  const { four, five } = app.snapshot.settings;
  return { game: navigation.onlineGame, four, five };
}
