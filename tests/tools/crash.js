// tests/headless node tests/tools/crash.js [KILLS]
import assert from 'node:assert/strict';

import { crashRepeatedly } from '../support/crash.js';

const kills = Number(process.argv[2] ?? 200);
assert(Number.isInteger(kills) && kills > 0, 'KILLS must be a whole number above 0');

const { reported, midWrite, faults } = await crashRepeatedly(kills, (done) => {
  if (done % 20 === 0) console.error(`${done} of ${kills}`);
});
console.log(`${kills} kills, at least ${midWrite} of them in the middle of a write`);
console.log(`${reported} saves reported done, ${faults.missing.length} missing`);
console.log(
  `${faults.damaged.length} files damaged, ${faults.unresumed} launches without the game`,
);
assert.deepEqual(faults, { damaged: [], missing: [], unresumed: 0 });
