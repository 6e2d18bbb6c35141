// Starts the app in a browser.
import { mount, tick, unmount } from 'svelte';
import App from '../App.svelte';
import { setLanguage } from '../i18n/messages.svelte';
import { start } from '../start';
import { app } from '../state/app.svelte';
import Curtain, { type Cause } from './Curtain.svelte';
import { followHistory, noteCommand, resumeHistory } from './history.svelte';
import { keepOffline, watchInstallOffer } from './offline.svelte';
import { BrowserRuntime } from './runtime';
import '../styles/index.css';
import './splash.css';

/** What takes the app off the page again. */
const endings: (() => unknown)[] = [];
let hasEnded = false;

// These travel beside the core, and a curtain needs them even if that never comes.
const language = setLanguage(null).catch(() => undefined);
document.fonts.load('1em Nunito').catch(() => undefined);

function keep(ending: () => unknown): void {
  if (hasEnded) ending();
  else endings.push(ending);
}

function warnIfUnsaved(event: BeforeUnloadEvent): void {
  if (app.snapshot.saving.state === 'failed') event.preventDefault();
}

async function drawCurtain(cause: Cause): Promise<void> {
  if (hasEnded) return;
  hasEnded = true;
  const unsaved =
    cause === 'other-tab' && endings.length > 0 && app.snapshot.saving.state !== 'saved';
  endings.forEach((end) => end());
  await language;
  document.querySelector('.splash')?.remove();
  mount(Curtain, { target: document.body, props: { cause, unsaved } });
}

async function run(): Promise<void> {
  watchInstallOffer();
  const runtime = new BrowserRuntime({ done: noteCommand, ended: drawCurtain });
  await runtime.launch();
  await start(runtime);
  await resumeHistory();
  if (hasEnded) return;
  document.querySelector('.splash')?.remove();
  const view = mount(App, { target: document.body });
  keep(() => unmount(view));
  // The app must be watching for the game that a link brings.
  await tick();
  keep(followHistory((text) => void app.run('open_link', { text })));
  addEventListener('beforeunload', warnIfUnsaved);
  keep(() => removeEventListener('beforeunload', warnIfUnsaved));
  Object.assign(window, { inarow: runtime });

  // The service worker comes last, and finds the large files in the browser's cache.
  await runtime.loadTheRest();
  keep(await keepOffline());
}

run().catch((error: unknown) => {
  console.error(error);
  const isTooOld = !('WebAssembly' in window) || error instanceof WebAssembly.CompileError;
  return drawCurtain(isTooOld ? 'too-old' : 'not-loaded');
});
