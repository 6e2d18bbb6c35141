// tests/headless node tests/tools/crash.js [KILLS]
import assert from 'node:assert/strict';

import { crashRepeatedly } from '../support/crash.js';

/** Apps that run side by side, each on its own data. */
const LANES = 4;

const kills = Number(process.argv[2] ?? 200);
assert(kills > 0 && kills % LANES === 0, `KILLS must be a multiple of ${LANES}`);

let done = 0;
const count = () => ++done % 20 === 0 && console.error(`${done} of ${kills}`);
const lanes = await Promise.all(
  Array.from({ length: LANES }, () => crashRepeatedly(kills / LANES, count)),
);
const total = (of) => lanes.reduce((sum, lane) => sum + of(lane), 0);

console.log('kills:', done);
console.log(
  '  that left a temporary file:',
  total((lane) => lane.midWrite),
);
console.log(
  'saves reported done:',
  total((lane) => lane.reported),
);
console.log(
  '  missing:',
  total((lane) => lane.faults.missing.length),
);
console.log(
  'files damaged:',
  total((lane) => lane.faults.damaged.length),
);
console.log(
  'launches that did not resume:',
  total((lane) => lane.faults.unresumed),
);
for (const { faults } of lanes) {
  assert.deepEqual(faults, { damaged: [], missing: [], unresumed: 0 });
}
