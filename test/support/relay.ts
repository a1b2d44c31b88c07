import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from './side-by-side.js';

/** Stands between the server and one of its services, so that a test can take the service away. */
export async function startRelay(serviceUrl, defaultPort) {
  const url = new URL(serviceUrl);
  const target = { host: url.hostname, port: Number(url.port || defaultPort) };
  const sockets = new Set();
  let isUp = true;
  let isFrozen = false;

  const server = createServer((near) => {
    if (!isUp) return near.resetAndDestroy();
    if (isFrozen) return sockets.add(near.on('error', () => {}));
    const far = connect(target);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.pipe(to);
      from.on('error', () => {}).on('close', () => to.destroy());
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url.host = `127.0.0.1:${server.address().port}`;

  function cut() {
    isUp = false;
    for (const socket of sockets) socket.destroy();
  }
  /** Connections stay open, and nothing comes through. */
  function freeze() {
    isFrozen = true;
    for (const socket of sockets) socket.unpipe();
  }
  /** New connections work again, and those that were frozen stay so. */
  function restore() {
    isUp = true;
    isFrozen = false;
  }
  onTestFinished(() => {
    cut();
    server.close();
  });
  return { url: url.href, cut, freeze, restore };
}
