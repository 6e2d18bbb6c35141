import { beforeEach, expect, test, vi } from 'vitest';
import { RULE_SETS } from '../generated/types';
import { LANGUAGES, setLanguage } from '../i18n/messages.svelte';
import { explain } from '../i18n/words';
import { lineText, sentence } from './sentences';

beforeEach(async () => {
  vi.stubGlobal('navigator', { languages: [] });
  vi.stubGlobal('document', { documentElement: {} });
  await setLanguage('en');
});

test.each(Object.keys(LANGUAGES))('%s gives a range of sizes only if there is one', async (tag) => {
  await setLanguage(tag);
  for (const [rules, { min, max }] of Object.entries(RULE_SETS)) {
    const text = explain({ code: 'bad-size', rules, width: 21, height: 21, min, max });
    expect(text.includes(`${min}×${max}`), text).toBe(min === max);
  }
});

test('a quiet step of a sequence of threats is captioned with its threat', () => {
  const caption = (code) =>
    lineText({
      line: { kind: 'refutation', cells: ['h8', 'h9'], shown: 1, remark: { code: 'builds' } },
      verdict: { color: 'second', reason: { code } },
      board: {
        variant: RULE_SETS.renju.usual,
        status: 'playing',
        stones: [{ cell: 'h8', color: 'first' }],
      },
    });
  expect(caption('threat-sequence')).toBe('Black plays h8, and threatens a forcing win.');
  expect(caption('long-sequence')).toBe('Black plays h8, adding to a line with room to grow.');
});

test.each(Object.keys(LANGUAGES))('%s words each aim of an opening apart', async (tag) => {
  await setLanguage(tag);
  const hint = (aim) => sentence('hint', { code: 'opening', aim }, 'first', 'renju');
  expect(new Set(['balance', 'color', 'offer', 'pick'].map(hint)).size).toBe(4);
});
