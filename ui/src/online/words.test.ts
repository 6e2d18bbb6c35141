import { readFileSync } from 'node:fs';
import { beforeAll, expect, test, vi } from 'vitest';
import { setLanguage } from '../i18n/messages.svelte';
import { readCode } from './code';
import { explainFailure } from './words';

beforeAll(async () => {
  vi.stubGlobal('navigator', { languages: ['en'] });
  vi.stubGlobal('document', { documentElement: {} });
  await setLanguage('en');
});

function codes(type) {
  const types = readFileSync(new URL('../generated/types.ts', import.meta.url), 'utf8');
  const [declaration] = types.match(new RegExp(`export type ${type} = [^]*?;\n`));
  return [...declaration.matchAll(/"code": "([\w-]+)"/g)].map(([, code]) => code);
}

test('every fault of a connection and every refusal by a server is worded', () => {
  const missing = vi.spyOn(console, 'error');
  const values = { field: 'name', min: 1, max: 2, seconds: 3, reason: { code: 'cannot-pass' } };
  const failures = [
    ...codes('ClientError').flatMap((code) => (code === 'refused' ? [] : [{ code }])),
    ...codes('OnlineError').map((code) => ({ code: 'refused', reason: { code, ...values } })),
  ];
  expect(failures.length).toBeGreaterThan(30);
  failures.forEach(explainFailure);
  expect(missing.mock.calls).toEqual([]);
});

test('a room code is read as people type it', () => {
  expect(readCode(' 7gq4-loxm ')).toBe('7GQ410XM');
  expect(['', '7GQ410X', '7GQ410XMM', '7GQ410XU'].map(readCode)).toEqual([null, null, null, null]);
});
