// node tests/tools/web-crash.js [KILLS], after scripts/web
import assert from 'node:assert/strict';

import { Site } from '../support/site.js';
import { killRepeatedly } from '../support/web-crash.js';

const kills = Number(process.argv[2] ?? 50);
const site = await new Site().start();
let done = 0;
const count = () => ++done % 10 === 0 && console.error(`${done} of ${kills}`);
const { reported, faults } = await killRepeatedly(site.url, kills, count).finally(() =>
  site.stop(),
);

console.log('kills:', done);
console.log('saves reported done:', reported);
console.log('  missing:', faults.missing.length);
console.log('launches that did not resume:', faults.unresumed);
assert.deepEqual(faults, { missing: [], unresumed: 0 });
