/** The business's own system and its WhatsApp provider. Both record all that reaches them. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { evolutionDialect } from '../support/whatsapp/evolution/index.js';
import { FakeProvider } from '../support/whatsapp/fake-provider.js';

/** Keeps chosen requests unanswered after they took effect: the worst moment for a fault. */
export class Gate {
  #wanted = [];
  #held = [];

  /** Holds one request for each test. Gives the function that says whether each has its own. */
  hold(tests) {
    this.#wanted.push(...tests);
    return () => tests.every((test) => !this.#wanted.includes(test));
  }

  async pass(request) {
    const index = this.#wanted.findIndex((test) => test(request));
    if (index === -1) return;
    this.#wanted.splice(index, 1);
    await new Promise((resolve) => this.#held.push(resolve));
  }

  open() {
    this.#wanted = [];
    for (const release of this.#held.splice(0)) release();
  }
}

/** Now and then it is too busy to act, or acts and hangs up. `writes` are the calls that it took. */
export async function startWriteService(gate, chance) {
  const writes = [];
  const taken = new Set();
  const server = createServer(async (request, response) => {
    const body = await json(request).catch(() => null);
    if (!body) return response.destroy();
    if (chance.oneIn(25)) return response.writeHead(429).end();

    const key = request.headers['idempotency-key'];
    const write = { trigger: request.url.slice(1), ref: body.ref, key };
    writes.push(write);
    taken.add(`${write.trigger} ${write.ref}`);
    await gate.pass(write);
    if (chance.oneIn(25)) response.destroy();
    else response.end('{"ok":true}');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const hasTaken = (trigger, ref) => taken.has(`${trigger} ${ref}`);
  return { url: `http://127.0.0.1:${server.address().port}`, writes, hasTaken };
}

export async function startProvider(gate) {
  const provider = new FakeProvider(evolutionDialect);
  provider.afterSend = (sent) => gate.pass(sent);
  await provider.listen();
  return provider;
}
