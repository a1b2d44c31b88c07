import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import express from 'express';

const ORDERS = new Map([
  ['1042', { situacao: 'a caminho', transportadora: 'Correios', prazo: '2 dias úteis' }],
  ['1043', { situacao: 'em separação', transportadora: 'Correios', prazo: '5 dias úteis' }],
]);

/** The example shop's own system, which the agent reaches through a webhook. */
export async function startOrderApi(): Promise<{ url: string; close(): Promise<void> }> {
  const app = express().get('/pedidos/:numero', (request, response) => {
    const order = ORDERS.get(request.params.numero);
    if (order) response.json(order);
    else response.status(404).json({ erro: 'Pedido não encontrado.' });
  });
  const server = app.listen(0, '127.0.0.1');
  await once(server, 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
