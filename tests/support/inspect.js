// What must hold on every screen, checked in Chromium wherever a test has got to.
import { readdirSync } from 'node:fs';
import path from 'node:path';

import { overflowing } from './page.js';
import { ROOT } from './paths.js';

const LANGUAGES = readdirSync(path.join(ROOT, 'ui/src/locales'));

/** Runs in the page: the controls, other than cells, that are too small for a finger. */
function smallTargets() {
  const controls = document.querySelectorAll('button:not([data-cell]), input, select');
  const isSmall = (control) => {
    // A tile's title is stretched over the whole tile.
    const target = control.dataset.action === 'load-game' ? control.closest('li') : control;
    const { width, height } = target.getBoundingClientRect();
    return width > 0 && Math.min(width, height) < 43.5;
  };
  return [...controls].filter(isSmall).map((control) => control.cloneNode().outerHTML);
}

/** Runs in the page: the buttons of the action bar that its first row has no room for. */
function wrappedActions() {
  const buttons = [...document.querySelectorAll('.actions button')];
  const top = (button) => button.getBoundingClientRect().top;
  return buttons.filter((b) => top(b) > top(buttons[0]) + 8).map((button) => button.textContent);
}

async function inEachTheme(tab, note) {
  const original = await tab.evaluate(() => document.documentElement.dataset.theme);
  for (const colorScheme of [original === 'dark' ? 'light' : 'dark', original]) {
    await tab.page.emulateMedia({ colorScheme, contrast: 'more' });
    await tab.see(`html[data-theme="${colorScheme}"][data-contrast="high"]`);
    note(`${colorScheme}, high contrast`, await tab.violations('color-contrast-enhanced'));
    await tab.page.emulateMedia({ contrast: 'no-preference' });
    await tab.see('html[data-contrast="normal"]');
    note(colorScheme, await tab.violations());
  }
}

/** What `read` gives in each language, by its tag. It ends in English. */
export async function inEveryLanguage(tab, read) {
  const found = {};
  for (const language of [...LANGUAGES.filter((tag) => tag !== 'en'), 'en']) {
    const { ok } = await tab.bridge.send('configure', { change: { language } });
    await tab.evaluate((payload) => window.emitFromApp({ event: 'snapshot', payload }), ok);
    await tab.see(`html[lang="${language}"]`);
    found[language] = await read(language);
  }
  return found;
}

function inEachLanguage(tab, note) {
  return inEveryLanguage(tab, async (language) => {
    note(`${language}, scrolls sideways`, await tab.evaluate(overflowing));
    note(`${language}, on a second row`, await tab.evaluate(wrappedActions));
  });
}

/** A line for each fault: by axe-core, of touch targets, at 200% text and in every language. */
export async function faultsOf(tab) {
  const faults = [];
  const note = (kind, found) => faults.push(...found.map((fault) => `${kind}: ${fault}`));
  await inEachTheme(tab, note);
  note('small', await tab.evaluate(smallTargets));
  for (const size of ['200%', '100%']) {
    await tab.evaluate((s) => void (document.documentElement.style.fontSize = s), size);
    note(`text at ${size}, scrolls sideways`, await tab.evaluate(overflowing));
  }
  // The guest page has no settings, and shares its components with the app.
  if (tab.bridge) await inEachLanguage(tab, note);
  return faults;
}
