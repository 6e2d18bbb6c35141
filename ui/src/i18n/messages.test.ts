// Every language has every message with the same arguments, and English has all that the code uses.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parse, Visitor } from '@fluent/syntax';
import { describe, expect, test } from 'vitest';
import { OPENING_NAMES } from '../generated/types';
import { bestLanguage, LANGUAGES } from './messages.svelte';

const SOURCE = path.resolve(import.meta.dirname, '..');
const read = (...parts) => readFileSync(path.join(SOURCE, ...parts), 'utf8');
const PLURAL = /^(zero|one|two|few|many|other)$/;

/** The arguments that a message uses, and the cases that it tells apart other than plurals. */
function needs(message) {
  const found = new Set();
  const visitor = new Visitor();
  visitor.visitVariableReference = ({ id }) => found.add(`$${id.name}`);
  visitor.visitVariant = (variant) => {
    if (variant.key.name && !PLURAL.test(variant.key.name)) found.add(`[${variant.key.name}]`);
    visitor.genericVisit(variant);
  };
  visitor.visit(message);
  return [...found].sort();
}

function messages(tag) {
  const files = readdirSync(path.join(SOURCE, 'locales', tag));
  const entries = files.flatMap((file) => parse(read('locales', tag, file), {}).body);
  expect(entries.filter(({ type }) => type === 'Junk').map(({ content }) => content)).toEqual([]);
  const all = entries.filter(({ type }) => type === 'Message');
  const ids = all.map(({ id }) => id.name);
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
  return Object.fromEntries(all.map((message) => [message.id.name, needs(message)]));
}

test('every folder of messages is a language on offer', () => {
  expect(readdirSync(path.join(SOURCE, 'locales')).sort()).toEqual(Object.keys(LANGUAGES).sort());
});

test.each(Object.keys(LANGUAGES))('%s has the messages and arguments of English', (tag) => {
  expect(messages(tag)).toEqual(messages('en'));
});

test.each(Object.keys(LANGUAGES))('%s has a word of its own for each way back or on', (tag) => {
  const files = readdirSync(path.join(SOURCE, 'locales', tag));
  const source = files.map((file) => read('locales', tag, file)).join('\n');
  const words = (id) => source.match(new RegExp(`^${id} = (.+)$`, 'm'))[1];
  for (const ids of [
    ['back', 'undo', 'lesson-previous', 'lesson-next'],
    ['pause-carry-on', 'review-play-on', 'review-next'],
  ]) {
    expect([...new Set(ids.map(words))]).toEqual(ids.map(words));
  }
});

test.each([
  [['zh-CN'], 'zh-Hans'],
  [['fr-FR', 'de-AT', 'en'], 'de'],
  [['ko_KR.UTF-8'], 'ko'],
  [['vi-VN'], 'vi'],
  [['C'], 'en'],
  [[], 'en'],
])('a system that asks for %j gets %s', (wanted, tag) => {
  expect(bestLanguage(wanted)).toBe(tag);
});

describe('English', () => {
  const english = messages('en');
  const types = read('generated/types.ts').replace(/\/\*\*[^]*?\*\//g, '');
  const declaration = (name) => types.match(new RegExp(`export type ${name} = ([^]*?);\n`))[1];

  /** Each code of a type, and of the types that it includes, with the names of its values. */
  function codes(name) {
    const own = [...declaration(name).matchAll(/\{ "code": "([\w-]+)"([^}]*)\}/g)];
    const included =
      declaration(name)
        .replace(/\{[^}]*\}/g, '')
        .match(/\b[A-Z]\w+/g) ?? [];
    return [
      ...own.map(([, code, rest]) => [code, [...rest.matchAll(/(\w+):/g)].map(([, key]) => key)]),
      ...included.flatMap(codes),
    ];
  }

  test('has every message that the code names', () => {
    const files = readdirSync(SOURCE, { recursive: true }).filter((f) => /\.(svelte|ts)$/.test(f));
    const used = files.flatMap((file) => [...read(file).matchAll(/\bt\(\s*'([\w-]+)'/g)]);
    expect(used.length).toBeGreaterThan(100);
    expect(used.map(([, id]) => id).filter((id) => !english[id])).toEqual([]);
  });

  test.each([
    ['AppError', 'error-'],
    ['VariantError', 'error-'],
    ['News', 'news-'],
    ['ReadNote', 'note-'],
    ['Loss', ''],
    ['Banner', 'banner-'],
  ])('words every %s with the values that it carries', (name, prefix) => {
    for (const [code, values] of codes(name)) {
      expect(english, code).toHaveProperty([prefix + code]);
      const used = english[prefix + code].filter((need) => need.startsWith('$'));
      expect(
        used.filter((need) => !values.includes(need.slice(1))),
        code,
      ).toEqual([]);
    }
  });

  test('names the 26 openings, and explains each opening rule', () => {
    const rules = [...declaration('Opening').matchAll(/"(?!free)([\w-]+)"/g)];
    const ids = [
      ...OPENING_NAMES.map((code) => `named-${code.toLowerCase()}`),
      ...rules.map(([, rule]) => `opening-about-${rule}`),
    ];
    expect(ids).toHaveLength(26 + 8);
    expect(ids.filter((id) => !english[id])).toEqual([]);
  });

  test('words every fault of a move in a lesson', () => {
    const ids = codes('LessonFault').map(([code]) => `lesson-fault-${code}`);
    expect(ids.length).toBeGreaterThan(10);
    expect(ids.filter((id) => !english[id])).toEqual([]);
  });

  test('words the task of every exercise in a lesson', () => {
    const folder = '../../crates/coach/data/lessons';
    const scripts = readdirSync(path.join(SOURCE, folder)).map((file) => read(folder, file));
    const tasks = [...scripts.join('\n').matchAll(/^(try|find|ask|play) (\w+)/gm)];
    const ids = tasks.map(([, kind, goal]) => `lesson-${kind}-${goal}`);
    expect(ids.length).toBeGreaterThan(90);
    expect(ids.filter((id) => !english[id])).toEqual([]);
  });

  test('has a sentence for every wrong move in a puzzle', () => {
    expect(codes('Miss').filter(([code]) => !english[`miss-${code}`])).toEqual([]);
  });

  test('has a sentence and a name for every kind of mistake', () => {
    const ids = codes('Reason').flatMap(([code]) => [`reason-${code}`, `kind-${code}`]);
    expect(ids.filter((id) => !english[id])).toEqual([]);
  });

  test.each([
    ['Remark', ['remark-', 'hint-']],
    ['StoryPoint', ['story-', 'story-title-']],
  ])('has the sentences of every %s', (name, prefixes) => {
    const ids = codes(name).flatMap(([code]) => prefixes.map((prefix) => prefix + code));
    expect(ids.length).toBeGreaterThan(20);
    expect(ids.filter((id) => !english[id])).toEqual([]);
  });

  test.each([
    ['Ending', 'ending-'],
    ['RuleSet', 'rules-'],
    ['Choice', 'action-'],
    ['Swap2Step', 'swap2-'],
    ['Opening', 'opening-'],
    ['Family', 'game-'],
    ['Family', 'moves-none-'],
    ['TransferKind', 'transfer-'],
    ['Format', 'format-'],
    ['Shelf', 'shelf-'],
    ['Verdict', 'verdict-'],
    ['LineKind', 'line-'],
    ['PuzzleGrade', 'grade-'],
    ['PuzzleTheme', 'idea-'],
    ['PuzzleTheme', 'puzzle-hint-'],
    ['FirstTry', 'puzzle-credit-'],
    ['ThreatKind', 'threat-'],
  ])('names every %s', (name, prefix) => {
    const ids = [...declaration(name).matchAll(/"([\w-]+)"/g)].map(([, word]) => prefix + word);
    expect(ids).not.toEqual([]);
    expect(ids.filter((id) => !english[id])).toEqual([]);
  });
});
