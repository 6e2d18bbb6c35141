// Runs the engine's example `vectors` as WebAssembly, for scripts/check-vectors.
// Usage: node vectors.mjs MODULE portable|vector|measure

import { readFileSync } from 'node:fs';

const [path, mode] = process.argv.slice(2);
const ALL_POSITIONS = 2 ** 32 - 1;
const MEASURED_POSITIONS = 20;
const ROUNDS = 61;

const module = new WebAssembly.Module(readFileSync(path));

// The other imports are wasm-bindgen's, for the clock, which no search of the example reads.
const imports = {};
for (const { module: from, name } of WebAssembly.Module.imports(module)) {
  (imports[from] ??= {})[name] = () => {
    throw new Error(`the module called ${name}`);
  };
}
imports.host.print_line = (start, length) => {
  if (mode === 'measure') return;
  console.log(Buffer.from(engine.memory.buffer, start, length).toString());
};
const engine = new WebAssembly.Instance(module, imports).exports;

function cpuTime(isPortable) {
  const before = process.cpuUsage();
  engine.solve_four(isPortable, MEASURED_POSITIONS);
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

if (mode === 'measure') {
  const ratios = Array.from({ length: ROUNDS }, () => cpuTime(true) / cpuTime(false));
  ratios.sort((a, b) => a - b);
  const [low, median, high] = [1, 2, 3].map((quarter) =>
    ratios[Math.floor((quarter * ROUNDS) / 4)].toFixed(2),
  );
  console.log(`portable time over SIMD time: median ${median}, quartiles ${low} and ${high}`);
} else {
  engine.solve_four(mode === 'portable', ALL_POSITIONS);
  engine.play_five(mode === 'portable');
}
