// A short run of tests/tools/crash.js.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { crashRepeatedly } from '../support/crash.js';

test('kill -9 while saving damages no file and loses no save that was reported', async () => {
  const { faults } = await crashRepeatedly(3);
  assert.deepEqual(faults, { damaged: [], missing: [], unresumed: 0 });
});
