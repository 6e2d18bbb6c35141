// What a player does and sees, the same in the real window and in a browser.
import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';

import * as page from './page.js';
import { until } from './wait.js';

const MOST_TABS = 40;

/** The cells to click for columns (`4453`) or for cells with spaces between them (`h8 i9`). */
export function cells(moves) {
  return /^\d+$/.test(moves) ? [...moves].map((n) => `${'abcdefghi'[n - 1]}1`) : moves.split(' ');
}

/**
 * A subclass supplies `evaluate(fn, ...args)`, `clickAt(x, y)`, `press(...keys)`,
 * `resize(width, height)`, `screenshot(file)`, `launch()` and `quit()`. Every method waits for what
 * it needs.
 */
export class Ui {
  async ready() {
    await this.see('[data-screen]');
    await this.evaluate(page.recordNotices);
  }

  async relaunch(...options) {
    await this.quit();
    await this.launch(...options);
  }

  /** Waits until `read` gives `expected`. */
  async expect(read, expected) {
    let last;
    await until(
      () => `${JSON.stringify(expected)}; the last seen was ${JSON.stringify(last)}`,
      async () => isDeepStrictEqual((last = await read()), expected),
    );
  }

  /** An attribute of every element that matches. */
  all(selector, attribute) {
    const read = (s, a) => [...document.querySelectorAll(s)].map((e) => e.getAttribute(a));
    return this.evaluate(read, selector, attribute);
  }

  texts(selector) {
    const read = (s) => [...document.querySelectorAll(s)].map((e) => e.textContent.trim());
    return this.evaluate(read, selector);
  }

  count(selector) {
    return this.evaluate((s) => document.querySelectorAll(s).length, selector);
  }

  see(selector) {
    return until(selector, () => this.count(selector));
  }

  gone(selector) {
    return until(`${selector} to go`, async () => (await this.count(selector)) === 0);
  }

  /** Waits for fonts and animations. */
  still() {
    return until('the page to be still', () => this.evaluate(page.isStill));
  }

  /** The text of the oldest notice with this code that has not been asked for yet. */
  notice(code) {
    return until(`the notice ${code}`, () => this.evaluate(page.takeNotice, code));
  }

  /** Keeps later notices from timing out, as a pointer on them would, for a test of their buttons. */
  holdNotices() {
    return this.evaluate(() => (window.holdsNotices = true));
  }

  dismissNotices() {
    const dismiss = () => {
      const buttons = document.querySelectorAll('[data-notice] [data-action="dismiss"]');
      buttons.forEach((button) => button.click());
      return buttons.length === 0;
    };
    return until('the notices to go', () => this.evaluate(dismiss));
  }

  async locate(selector) {
    let found;
    await until(
      () => `${selector}: ${found.obstacle}`,
      async () => !(found = await this.evaluate(page.aim, selector)).obstacle,
    );
    return found;
  }

  async click(selector) {
    const { x, y } = await this.locate(selector);
    await this.clickAt(x, y);
  }

  /** Presses a button, in the open dialog if there is one. */
  async act(action) {
    const scope = (await this.count('dialog[open]')) ? 'dialog[open]' : '';
    await this.click(`${scope} [data-action="${action}"]`);
  }

  hasFocus(selector) {
    return this.evaluate((s) => document.activeElement.matches(s), selector);
  }

  /** Reaches a control by Tab alone, and presses `keys` there. */
  async keyIn(selector, ...keys) {
    await this.see(selector);
    for (let tabs = 0; !(await this.hasFocus(selector)); tabs += 1) {
      assert(tabs < MOST_TABS, `Tab reaches ${selector}`);
      await this.press('Tab');
    }
    await this.press(...keys);
  }

  /** Like `act`, by keyboard alone. */
  activate(action) {
    return this.keyIn(`[data-action="${action}"]`, 'Enter');
  }

  /** Sets a text field, a list, a radio group or a switch by its name. */
  async set(name, value) {
    const scope = (await this.count('dialog[open]')) ? 'dialog[open]' : '';
    const field = `${scope} [name="${name}"]`;
    await this.see(field);
    const [type] = await this.all(field, 'type');
    if (type === 'radio') {
      await this.click(`${scope} label:has(> [name="${name}"][value="${value}"])`);
      await this.see(`${field}[value="${value}"]:checked`);
    } else if (type === 'checkbox') {
      if (Boolean(await this.count(`${field}:checked`)) === value) return;
      await this.click(`${scope} label:has(> [name="${name}"])`);
    } else {
      await this.evaluate(page.setField, field, String(value));
    }
  }

  async go(screen) {
    const link = `[data-nav="${screen}"]`;
    const isShown = (s) => document.querySelector(s).getClientRects().length > 0;
    if (!(await this.evaluate(isShown, link))) await this.act('menu');
    await this.click(link);
    await this.see(`[data-screen="${screen}"]`);
    await this.gone('dialog[open]');
  }

  /** Starts a game from Home: `way` is like `four-person`, `fields` are those of the dialog. */
  async start(way, fields = {}) {
    await this.go('home');
    await this.click(`[data-start="${way}"]`);
    await this.see('dialog[open]');
    const isOption = (name) => this.count(`dialog[open] details:not([open]) [name="${name}"]`);
    for (const [name, value] of Object.entries(fields)) {
      if (await isOption(name)) await this.act('options');
      await this.set(name, value);
    }
    await this.act('start');
    await this.see('[data-screen="game"] [data-cell]');
    await this.gone('dialog[open]');
  }

  /** Puts a move string, or any other record, on the board through the Open dialog. */
  async open(text, fields = {}) {
    await this.press('Control+o');
    await this.see('dialog[open]');
    for (const [name, value] of Object.entries({ text, ...fields })) await this.set(name, value);
    await this.act('open-text');
    await this.gone('dialog[open]');
    await this.see('[data-screen="game"] [data-cell]');
  }

  /** Picks a cell, without waiting for what comes of it. */
  pick(cell) {
    return this.click(`[data-cell="${cell}"]`);
  }

  /** Plays each move and waits until it is drawn. */
  async play(moves) {
    for (const cell of cells(moves)) {
      const before = await this.count('[data-owner]');
      await this.pick(cell);
      await until(`the move ${cell}`, async () => (await this.count('[data-owner]')) > before);
    }
  }

  /** The move list with spaces between, such as `d1 d2`. */
  async moves() {
    return (await this.all('[data-move]', 'data-move')).join(' ');
  }

  expectMoves(moves) {
    return this.expect(() => this.moves(), moves);
  }

  expectStones(count) {
    return this.expect(() => this.count('[data-owner]'), count);
  }

  expectStatus(status) {
    return this.expect(() => this.all('[data-status]', 'data-status'), [status]);
  }

  /** Returns once the app has said that the copy is on the disk. */
  async save(title) {
    await this.act('save');
    await this.see('dialog[open]');
    await this.set('title', title);
    await this.act('confirm');
    await this.notice('saved');
    await this.gone('dialog[open]');
  }

  async load(title) {
    await this.go('library');
    await this.set('shelf', 'saved');
    await this.gone('[data-game]:not(:has(.badge:not([class*="tone-"])))');
    await this.click(`[data-action="load-game"][title="${title}"]`);
    await this.see('[data-screen="game"] [data-cell]');
  }

  /** Sends a command past the UI, which does not see the reply. For looking, not for playing. */
  invoke(name, args = {}) {
    return this.evaluate((n, a) => window.__TAURI_INTERNALS__.invoke(n, a), name, args);
  }
}
