// `inarow-server` as a child process on loopback, and the steps that lead a player to it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

import { built, temporaryFolder } from './paths.js';

/** Starts a server that stops when the test `t` ends. */
export async function startServer(t, args = [], binary = built('inarow-server')) {
  const server = new Server(args, binary);
  t.after(() => server.kill());
  await server.start();
  return server;
}

class Server {
  port = 0;
  binary;
  #data = temporaryFolder();
  #args;
  #process;
  #ended;

  constructor(args, binary) {
    this.#args = args;
    this.binary = binary;
  }

  get address() {
    return `127.0.0.1:${this.port}`;
  }

  /** After `kill`, it comes back on the same port with the same data. */
  async start() {
    const args = ['--listen', this.address, '--data', this.#data, '--hash-memory', '8'];
    this.#process = spawn(this.binary, [...args, ...this.#args]);
    let log = '';
    this.#process.stderr.on('data', (text) => (log += text));
    this.#ended = once(this.#process, 'close');
    const [line] = await Promise.race([
      once(createInterface(this.#process.stdout), 'line'),
      this.#ended,
    ]);
    const port = /^listening on .*:(\d+)\/$/.exec(line)?.[1];
    if (!port) throw new Error(`The server did not start\n${log}`);
    this.port = Number(port);
  }

  async kill() {
    this.#process?.kill('SIGKILL');
    await this.#ended;
  }
}

/** Opens the dialog behind `action` and sets its fields. */
export async function fill(app, action, fields = {}) {
  await app.act(action);
  await app.see('dialog[open]');
  for (const [name, value] of Object.entries(fields)) await app.set(name, value);
}

/** Fills a dialog in, confirms it, and waits until it has been accepted. */
export async function submit(app, action, fields) {
  await fill(app, action, fields);
  await app.act('confirm');
  await app.gone('dialog[open]');
}

export async function enterLobby(app, address, name) {
  await app.go('online');
  await submit(app, 'server', { name, address });
  await app.see('[data-action="create"]');
}

/** The link of the room that `app` waits in. It must not lead off this machine. */
export async function linkOf(app) {
  await app.see('[data-link]');
  const [link] = await app.texts('[data-link]');
  if (new URL(link).hostname !== '127.0.0.1') throw new Error(`${link} is not on loopback`);
  return link;
}

/** Has `players` take turns at `moves`, each waiting until all of them show the move. */
export async function alternate(players, moves) {
  for (const [index, move] of moves.entries()) {
    const mover = players[index % 2];
    await mover.see('.playable');
    await mover.play(move);
    const shown = await mover.moves();
    for (const player of players) await player.expectMoves(shown);
  }
}

/** The seconds on both clocks, by seat. */
export async function clocksOf(app) {
  const seconds = (text) => text.split(':').reduce((minutes, rest) => 60 * minutes + Number(rest));
  return (await app.texts('[data-clock]')).map(seconds);
}
