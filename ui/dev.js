// node ui/dev.js PROGRAM [ARGUMENT...]
//
// Serves the UI on loopback for as long as a debug build of the app runs. `scripts/dev` calls this.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import process from 'node:process';

import { createServer } from 'vite';

const [program, ...args] = process.argv.slice(2);
// Files among the arguments are named from the caller's folder; Svelte's tools expect this one.
const cwd = process.cwd();
process.chdir(import.meta.dirname);

const server = await createServer({ clearScreen: false, server: { host: '127.0.0.1' } });
await server.listen();
const env = { ...process.env, INAROW_DEV_PORT: String(server.httpServer.address().port) };
const app = spawn(program, args, { cwd, env, stdio: 'inherit' });
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => app.kill(signal));
const [status] = await once(app, 'exit');
await server.close();
process.exit(status ?? 1);
