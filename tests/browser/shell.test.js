// What lies round every screen: the five places, dialogs, notices and the focus.
import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';

import { openBrowser } from '../support/browser.js';
import { layoutFaults } from '../support/page.js';
import { TOURS } from '../support/screens.js';

const UPRIGHT = { top: 47, bottom: 34, left: 0, right: 0 };
const SIDEWAYS = { top: 0, bottom: 21, left: 47, right: 47 };
const NONE = { top: 0, bottom: 0, left: 0, right: 0 };
const WINDOWS = [
  [320, 568, NONE],
  [360, 640, NONE],
  [360, 740, UPRIGHT],
  [390, 844, UPRIGHT],
  [640, 360, NONE],
  [844, 390, SIDEWAYS],
  [820, 1180, NONE],
  [1280, 800, NONE],
  [2560, 1080, NONE],
];

async function configure(app, change) {
  const { ok } = await app.bridge.send('configure', { change });
  await app.evaluate((payload) => window.emitFromApp({ event: 'snapshot', payload }), ok);
}

/** Asks `check` in each window at each text size, and gives the faults with their circumstances. */
async function inEachWindow(app, check, windows = WINDOWS) {
  const session = (app.session ??= await app.context.newCDPSession(app.page));
  const faults = [];
  const shape = async (width, height, insets) => {
    await app.resize(width, height);
    await session.send('Emulation.setSafeAreaInsetsOverride', { insets });
  };
  for (const textSize of [200, 150, 100]) {
    await configure(app, { textSize });
    for (const [width, height, insets] of windows) {
      await shape(width, height, insets);
      await app.evaluate(async () => {
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      });
      const found = await check(insets, textSize);
      faults.push(...found.map((fault) => `${width}x${height} at ${textSize}%: ${fault}`));
    }
  }
  await shape(360, 640, NONE);
  return faults;
}

/** Runs in the page: the buttons in `selector` that cannot be brought wholly into the safe area. */
function outOfReach(selector, insets) {
  const isSafe = (element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    const gaps = [
      top - insets.top,
      left - insets.left,
      innerHeight - insets.bottom - bottom,
      innerWidth - insets.right - right,
    ];
    return gaps.every((gap) => gap > -1);
  };
  const parts = [...document.querySelectorAll(selector)].filter((e) => e.checkVisibility());
  return parts.flatMap((part) => {
    part.scrollIntoView({ block: 'nearest' });
    return isSafe(part) ? [] : [`${part.cloneNode().outerHTML} is out of reach`];
  });
}

test('the five places are in a bar on an upright phone, and in a rail elsewhere', async (t) => {
  const app = await openBrowser(t, { reducedMotion: 'reduce', locale: 'de' });
  const links = 'nav > [data-nav]';
  const names = ['home', 'practice', 'online', 'library', 'me'];
  assert.deepEqual(await app.all(links, 'data-nav'), names);
  const misplaced = (selector) => {
    const buttons = [...document.querySelectorAll(selector)];
    const main = document.querySelector('main').getBoundingClientRect();
    return buttons.flatMap((button) => {
      const { top, right, width, height } = button.getBoundingClientRect();
      const isPlaced = innerWidth < 600 ? top >= main.bottom : right <= main.left;
      const fits = Math.min(width, height) >= 44 && button.scrollWidth <= button.clientWidth;
      return isPlaced && fits ? [] : [button.dataset.nav];
    });
  };
  const check = async (insets) => [
    ...(await app.evaluate(misplaced, links)),
    ...(await app.evaluate(outOfReach, links, insets)),
  ];
  assert.deepEqual(await inEachWindow(app, check), []);

  await app.open('h8 i9');
  await app.dismissNotices();
  const board = (_, textSize) => (textSize === 100 ? app.evaluate(layoutFaults) : []);
  assert.deepEqual(await inEachWindow(app, board), []);
});

test('every dialog keeps clear of the notch and the home bar, in German', async (t) => {
  let dialogs = 0;
  for (const stops of Object.values(TOURS)) {
    const app = await openBrowser(t, { reducedMotion: 'reduce' });
    const parts = 'dialog[open] :is(form, nav, header button, footer button, [data-nav])';
    const phones = WINDOWS.filter(([, , insets]) => insets !== NONE);
    const check = (insets) => app.evaluate(outOfReach, parts, insets);
    for (const [name, reach] of Object.entries(stops)) {
      await reach(app);
      if (!(await app.count('dialog[open]'))) continue;
      dialogs += 1;
      await configure(app, { language: 'de' });
      assert.deepEqual(await inEachWindow(app, check, phones), [], name);
      await configure(app, { language: 'en' });
    }
  }
  assert(dialogs >= 7, `only ${dialogs} dialogs were found`);
});

const KEPT_CLEAR = `[role="grid"], .players > *, [data-status], [name="level"], [name="shelf"],
  [name="search"], [data-action="menu"], [data-action="back"], [data-action="pass"],
  [data-action="end"], [role="timer"]`;

/** Runs in the page: what the notices cover of `selector`, or that they cannot be seen. */
function covered(selector) {
  const list = document.querySelector('[data-notice]').parentElement.getBoundingClientRect();
  if (list.height < 44 || list.top < 0 || list.bottom > innerHeight) return ['no notice is seen'];
  const main = document.querySelector('main').getBoundingClientRect();
  const isUnder = (element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    const across = Math.min(right, list.right) - Math.max(left, list.left);
    const down = Math.min(bottom, list.bottom, main.bottom) - Math.max(top, list.top);
    return across > 0.5 && down > 0.5;
  };
  return [...document.querySelectorAll(selector)]
    .filter(isUnder)
    .map((e) => e.cloneNode().outerHTML);
}

/** Runs in the page: where each button of the screen is. */
function places() {
  const buttons = [...document.querySelectorAll('main button, nav button')];
  return buttons.map((button) => JSON.stringify(button.getBoundingClientRect()));
}

test('notices cover nothing that matters, and move nothing', async (t) => {
  const app = await openBrowser(t, { reducedMotion: 'reduce' });
  await app.start('five-computer', { rules: 'renju' });
  await app.play('a1');
  await app.expectStones(2);
  await app.save('kept');
  await app.holdNotices();
  for (const screen of ['game', 'library']) {
    await app.dismissNotices();
    await app.go(screen);
    await app.see(screen === 'game' ? '[data-cell]' : '[data-game]');
    await app.still();
    const before = await app.evaluate(places);
    for (const name of ['one.sgf', 'another file with a long name that is not there either.sgf']) {
      await app.host('open_file', { path: path.join(app.data, name) });
      await app.notice('not-opened');
    }
    assert.deepEqual(await app.evaluate(places), before);
    const check = (_, textSize) =>
      app.evaluate(covered, textSize === 100 ? `${KEPT_CLEAR}, .tools, .actions` : KEPT_CLEAR);
    assert.deepEqual(await inEachWindow(app, check), [], screen);
  }
});

test('on a small phone, a notice leaves Back and a run’s score in view', async (t) => {
  const app = await openBrowser(t, { reducedMotion: 'reduce' });
  await app.holdNotices();
  await app.go('practice');
  await app.act('run-four');
  await app.see('[data-lives]');
  await app.host('open_file', { path: path.join(app.data, 'absent.sgf') });
  await app.notice('not-opened');
  await app.still();
  assert.deepEqual(await app.evaluate(covered, `${KEPT_CLEAR}, [data-solved]`), []);
});

test('a notice that is too long for its strip opens in full', async (t) => {
  const app = await openBrowser(t, { size: [320, 568] });
  await app.open('44');
  await app.dismissNotices();
  await app.host('open_file', { path: path.join(app.data, `${'long name '.repeat(12)}.sgf`) });
  const text = await app.notice('not-opened');
  await app.act('read-notice');
  await app.expect(() => app.texts('dialog[open] .body'), [text]);
});

test('after a choice in a list or a dialog the keys reach the board', async (t) => {
  const app = await openBrowser(t, { size: [1280, 800], touch: false });
  const isOnBoard = () => app.hasFocus('[role="grid"]');
  await app.start('four-computer');
  await app.set('level', 1);
  await app.expect(isOnBoard, true);
  await app.press('1');
  await app.expectStones(2);
  await app.save('kept');
  await app.expect(isOnBoard, true);
  await app.press('ArrowLeft');
  assert(await app.hasFocus('[data-cell]'));

  await app.activate('save');
  await app.see('dialog[open]');
  await app.press('Escape');
  await app.expect(() => app.hasFocus('[data-action="save"]'), true);
});

test('a dialog that must scroll squeezes none of its rows', async (t) => {
  const app = await openBrowser(t, { size: [320, 568], locale: 'de' });
  await app.click('[data-start="five-computer"]');
  await app.act('options');
  const squeezed = await app.evaluate(() =>
    [...document.querySelectorAll('dialog[open] .body > *')]
      .filter((row) => row.scrollHeight > row.clientHeight)
      .map((row) => row.textContent),
  );
  assert.deepEqual(squeezed, []);
});
