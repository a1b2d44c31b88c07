import { expect, it } from 'vitest';
import { callIn, startActingChat } from '../support/actions.js';
import { Client } from '../support/client.js';
import { serveProgram } from '../support/program.js';
import { CATALOG_TRIGGERS, stock } from '../support/shop.js';
import { crivo, newFile, ownerSettings } from '../support/stored.js';

const KEYS = { CRIVO_ADMIN_KEY: 'my-key', CRIVO_SECRET_KEY: 'x'.repeat(32) };

async function placeOrder({ url }): Promise<number> {
  const team = new Client(url, 'my-key');
  const chat = await startActingChat({ team, triggers: CATALOG_TRIGGERS });
  await callIn(chat, 'add_cart', { product: '007', quantity: 1 });
  return (await callIn(chat, 'checkout')).orderNumber;
}

it('gives no order number twice, however often a backup is restored', async () => {
  const source = await ownerSettings(KEYS);
  const first = await serveProgram(source);
  await stock(new Client(first.url, 'my-key'));
  const file = await newFile();
  await crivo(source, 'backup', file);
  let last = await placeOrder(first);
  expect(last).toBe(1);
  await first.stop('SIGTERM');

  for (let count = 0; count < 2; count++) {
    const target = await ownerSettings(KEYS);
    await crivo(target, 'restore', file);
    const server = await serveProgram(target);
    const number = await placeOrder(server);
    expect(number).toBeGreaterThan(last);
    last = await placeOrder(server);
    expect(last).toBe(number + 1);
    await server.stop('SIGTERM');
  }
}, 400_000);
