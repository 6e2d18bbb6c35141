import { beforeAll, expect, test, vi } from 'vitest';
import { setLanguage } from '../i18n/messages.svelte';
import { columnNotes, pointMarks } from './advice';

beforeAll(async () => {
  vi.stubGlobal('navigator', { languages: [] });
  vi.stubGlobal('document', { documentElement: {} });
  await setLanguage('en');
});

const CELLS = ['a1', 'b1', 'c1', 'd1'];

function analysis(...values) {
  const candidates = values.map((value, index) => ({
    cell: CELLS[index],
    value: typeof value === 'number' ? { kind: 'estimate', chance: value } : value,
    line: [],
  }));
  return { candidates, complete: false };
}

test.each([
  [[0.01, 0.01, 0.01, { kind: 'loss', moves: 2 }], '#1 #2 #3 −2'],
  [[0.2, 0.012, 0.01], '20% #2 #3'],
  [[0.99, 0.99, 0.6, 0.01], '#1 #2 60% 1%'],
  [[0.5, 0.5], '50% 50%'],
])('points worth %j are tagged %s', (values, tags) => {
  const marks = pointMarks(analysis(...values));
  expect(marks.map(({ text }) => text).join(' ')).toBe(tags);
});

test('of columns that are all at 1%, only the first choice is the best', () => {
  const notes = columnNotes({ legal: CELLS.slice(0, 2) }, analysis(0.01, 0.01));
  expect(notes.map(({ text, best }) => [text, best])).toEqual([
    ['1%, choice 1', true],
    ['1%, choice 2', false],
  ]);
});
