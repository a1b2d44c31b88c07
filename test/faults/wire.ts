import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { until } from './until.js';

/** Carries connections to a loopback port, and lets a fault strike at a chosen answer. */
export async function startWire(portNow) {
  const links = new Set();
  const lost = new Set();
  let isParted = false;
  let trap = null;

  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: '127.0.0.1', port: portNow(), noDelay: true });
    const link = { near, far };
    links.add(link);
    if (isParted) lost.add(link);
    near.on('close', () => {
      links.delete(link);
      if (!lost.has(link)) far.end();
    });
    far.on('close', () => lost.has(link) || near.end());
    for (const socket of [near, far]) socket.on('error', () => {});

    near.on('data', (request) => {
      if (far.writable && !lost.has(link)) far.write(request);
    });
    far.on('data', (answer) => {
      if (trap && !lost.has(link) && answer.includes(trap.text)) spring();
      if (near.writable && !lost.has(link)) near.write(answer);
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
    for (const { near } of links) near.resetAndDestroy();
  }

  /** From now on bytes vanish both ways, and neither end hears that the other has closed. */
  function part() {
    isParted = true;
    for (const link of links) lost.add(link);
  }

  /**
   * New connections work again. The others stay lost, as behind a firewall that has forgotten them,
   * and this returns once the client has closed them all.
   */
  async function heal() {
    isParted = false;
    await until('the node had given up its lost connections', () =>
      [...lost].every((link) => !links.has(link)),
    );
    for (const { far } of lost) far.destroy();
    lost.clear();
  }
  return { host: `127.0.0.1:${server.address().port}`, at, dropAll, part, heal };
}
