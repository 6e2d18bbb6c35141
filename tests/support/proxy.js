// A line between a player and a server, both on loopback, that a test can break.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';

const LOOPBACK = '127.0.0.1';

/** Starts a proxy to `port` that stops when the test `t` ends. */
export async function startProxy(t, port) {
  const proxy = new LineProxy(port);
  t.after(() => proxy.stop());
  await proxy.start();
  return proxy;
}

/** The first WebSocket frame from a client in `bytes`, once all of it is there. */
function firstFrame(bytes) {
  const isLong = (bytes[1] & 127) === 126;
  const mask = isLong ? 4 : 2;
  if (bytes.length < mask + 4) return null;
  const end = mask + 4 + (isLong ? bytes.readUInt16BE(2) : bytes[1] & 127);
  if (bytes.length < end) return null;
  const payload = Buffer.from(bytes.subarray(mask + 4, end));
  const text = payload.map((byte, index) => byte ^ bytes[mask + (index % 4)]).toString();
  return { whole: bytes.subarray(0, end), text };
}

class LineProxy {
  /** While set, each move reaches the server twice. */
  repeatsMoves = false;
  /** How many moves have reached the server. */
  moves = 0;
  #state = 'open';
  #sockets = new Set();
  #target;
  #server = createServer((client) => this.#accept(client));

  constructor(target) {
    this.#target = target;
  }

  async start() {
    await once(this.#server.listen(0, LOOPBACK), 'listening');
    this.address = `${LOOPBACK}:${this.#server.address().port}`;
  }

  /** Closes every connection, so that both ends know at once, and turns new ones away. */
  cut() {
    this.#state = 'cut';
    this.#sockets.forEach((socket) => socket.destroy());
  }

  /** Loses all that is sent and tells neither end, as a tunnel does to a phone. */
  stall() {
    this.#state = 'stalled';
  }

  /** Lets new connections through. Those that have lost data are of no more use. */
  mend() {
    this.cut();
    this.#state = 'open';
  }

  async stop() {
    this.cut();
    await once(this.#server.close(), 'close');
  }

  #accept(client) {
    if (this.#state === 'cut') return client.destroy();
    const server = connect(this.#target, LOOPBACK);
    for (const [socket, other] of [
      [client, server],
      [server, client],
    ]) {
      this.#sockets.add(socket.setNoDelay());
      socket.on('error', () => undefined);
      socket.on('close', () => {
        this.#sockets.delete(socket);
        if (this.#state === 'open') other.end();
      });
    }
    const forward = this.#forwarder(server);
    client.on('data', (bytes) => this.#state === 'open' && forward(bytes));
    server.on('data', (bytes) => this.#state === 'open' && client.write(bytes));
  }

  /** Passes HTTP on as it comes, and what follows an upgrade frame by frame. */
  #forwarder(server) {
    let unread = null;
    return (bytes) => {
      if (!unread) {
        if (/^upgrade: websocket/im.test(bytes.toString())) unread = Buffer.alloc(0);
        return server.write(bytes);
      }
      unread = Buffer.concat([unread, bytes]);
      for (let frame; (frame = firstFrame(unread)); unread = unread.subarray(frame.whole.length)) {
        const isMove = frame.text.includes('"type":"move"');
        const copies = isMove && this.repeatsMoves ? 2 : 1;
        for (let copy = 0; copy < copies; copy++) server.write(frame.whole);
        if (isMove) this.moves += copies;
      }
    };
  }
}
