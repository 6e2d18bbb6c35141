import { expect, test } from 'vitest';
import { isolate } from './isolate';

test('left-to-right text is left as it is', () => {
  expect(isolate('Zoë 李')).toBe('Zoë 李');
});

test('right-to-left text is fenced in, and cannot close the fence itself', () => {
  expect(isolate('שרה')).toBe('\u2068שרה\u2069');
  expect(isolate('\u2069\u202eabc')).toBe('\u2068\u202eabc\u2069');
});
