import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { until } from './until.js';

/** Carries connections to a loopback port, and lets a fault strike at a chosen answer. */
export async function startWire(portNow) {
  const sockets = new Set();
  let trap = null;

  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: '127.0.0.1', port: portNow(), noDelay: true });
    sockets.add(near);
    near.on('close', () => {
      sockets.delete(near);
      far.end();
    });
    far.on('close', () => near.end());
    for (const socket of [near, far]) socket.on('error', () => {});

    near.pipe(far);
    far.on('data', (answer) => {
      if (trap && answer.includes(trap.text)) spring();
      if (near.writable) near.write(answer);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  function spring() {
    const { strike } = trap;
    trap = null;
    strike();
  }

  /** Calls `strike` when the next answer with this text has been given, and has not yet arrived. */
  async function at(text, strike) {
    trap = { text, strike };
    await until(`an answer held ${JSON.stringify(text)}`, () => trap === null);
  }

  function dropAll() {
    for (const socket of sockets) socket.resetAndDestroy();
  }
  return { host: `127.0.0.1:${server.address().port}`, at, dropAll };
}
