import express from 'express';
import { listenOnLoopback, type LocalServer } from '../local-server.js';
import { agendaRoutes } from './agenda.js';
import { numberRoutes } from './whatsapp.js';

const ORDERS = new Map([
  ['1042', { situacao: 'a caminho', transportadora: 'Correios', prazo: '2 dias úteis' }],
  ['1043', { situacao: 'em separação', transportadora: 'Correios', prazo: '5 dias úteis' }],
]);

export interface ShopServer extends LocalServer {
  /** The site's HTML, by path. It names the agents, so it is added once they exist. */
  pages: Map<string, string>;
}

/** The example shop's own system: its site, number and agenda, and the orders that a trigger asks for. */
export async function startShopServer(): Promise<ShopServer> {
  const pages = new Map<string, string>();
  const app = express()
    .use(numberRoutes(), agendaRoutes())
    .get('/pedidos/:numero', (request, response) => {
      const order = ORDERS.get(request.params.numero);
      if (order) response.json(order);
      else response.status(404).json({ erro: 'Pedido não encontrado.' });
    })
    .get('/{*path}', (request, response, next) => {
      const page = pages.get(request.path);
      if (page) response.send(page);
      else next();
    });
  return { ...(await listenOnLoopback(app)), pages };
}
