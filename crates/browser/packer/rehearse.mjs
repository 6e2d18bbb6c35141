// Plays a first visit, up to its first few moves, on the probed core. It prints the numbers of the
// functions that ran, which make up the first part: see src/split.rs.
// Usage: node rehearse.mjs FOLDER

import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const GLUE = './inarow_core_module_bg.js';
const VARIANTS = [
  { rules: 'four', width: 7, height: 6 },
  { rules: 'freestyle', width: 15, height: 15 },
];
const MOVES = { four: 'd1 d2 e1 c1', freestyle: 'h8 i9 h9 j10' };
const PLAIN_LINKS = { four: '4453', freestyle: 'h8i9' };
/** Which paths the allocator and the hash tables take depends on what went before. */
const VISITS = 8;

const folder = pathToFileURL(`${process.argv[2]}/`);
// Older versions of Node.js would not take a file outside a package for a module.
const source = readFileSync(new URL(GLUE, folder), 'base64');
const glue = await import(`data:text/javascript;base64,${source}`);
const module = new WebAssembly.Module(readFileSync(new URL('probed.wasm', folder)));
const used = new Set();

/** The page's answer, in a browser that has stored nothing yet. */
function answer({ kind, ticket, files, changes, error }) {
  if (error) throw new Error(`a command was refused: ${JSON.stringify(error)}`);
  if (kind === 'read') return { kind, ticket, contents: files.map(() => ({ Ok: null })) };
  if (kind === 'list') return { kind: 'listed', ticket, files: { Ok: [] } };
  if (kind === 'write')
    return { kind: 'written', ticket, results: changes.map(() => ({ Ok: null })) };
  return kind === 'wake' ? { kind: 'tick' } : null;
}

function launch(seed) {
  const core = new glue.CoreModule(new Uint8Array(32).fill(seed), 'https://example.org/');
  let snapshot;
  const run = (name, args = {}) => {
    const inputs = [{ kind: 'command', ticket: 1, name, args }];
    for (const input of inputs) {
      const outputs = JSON.parse(core.handle(JSON.stringify(input), 1.8e12, 0));
      inputs.push(...outputs.map(answer).filter(Boolean));
      snapshot = core.changed() ?? snapshot;
      core.hasTransfer();
    }
    return JSON.parse(snapshot);
  };
  run('snapshot');
  run('attend', { attention: 'away' });
  run('coach_focus', { focus: 'overview' });
  run('browse', { query: { shelf: 'all', search: '', page: 0 } });
  return run;
}

function play(run, variant, opponent, teaching) {
  const players = [{ name: '', kind: 'person' }, opponent];
  const choices = { opening: 'free', starter: 'one', teaching, clock: null };
  run('new_game', { variant, players, ...choices });
  run('browse', { query: null });
  run('coach_focus', { focus: null });
  for (const attention of ['glancing', 'watching']) run('attend', { attention });
  const cells = MOVES[variant.rules].split(' ').slice(0, opponent.kind === 'person' ? 4 : 1);
  for (const cell of cells) run('move', { cell });
}

function followLinks(seed, variant) {
  const run = launch(seed);
  run('message_invite', { variant, opening: 'free', starter: 'one', names: ['Ann', ''] });
  const [opening, reply] = MOVES[variant.rules].split(' ');
  const friend = launch(seed + 1);
  friend('open_link', { text: run('move', { cell: opening }).message.game.link });
  friend('message_name', { name: 'Bo' });
  friend('move', { cell: reply });
  launch(seed)('open_link', { text: `https://example.org/#/${PLAIN_LINKS[variant.rules]}` });
}

const imports = { [GLUE]: glue, probe: { enter: (number) => used.add(number) } };
const { exports } = new WebAssembly.Instance(module, imports);
glue.__wbg_set_wasm(exports);
exports.__wbindgen_start();
for (let seed = 0; seed < VISITS; seed++) {
  for (const variant of VARIANTS) {
    for (const teaching of [true, false]) {
      play(launch(seed), variant, { name: '', kind: 'person' }, teaching);
      play(launch(seed), variant, { name: '', kind: 'computer', level: 1 }, teaching);
    }
    followLinks(seed, variant);
  }
}
console.log([...used].join('\n'));
