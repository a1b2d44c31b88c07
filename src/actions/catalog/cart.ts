import type { EntityManager } from '@mikro-orm/postgresql';
import { z } from 'zod';
import {
  addToCart,
  emptyCart,
  openCart,
  removeFromCart,
  type Cart,
} from '../../catalog/cart/cart.js';
import type { Product } from '../../catalog/product.js';
import { freeStockOf } from '../../catalog/stock.js';
import { UnmetCall } from '../../platform/errors.js';
import { failed } from '../action.js';
import { defineBuiltIn, NO_CONFIG } from '../built-in.js';
import { reported } from '../dialect.js';
import { CONVERSATION_IS_GONE } from '../receipt.js';
import { reportCart } from './cart-report.js';
import { changeCart } from './change-cart.js';
import { productReference, requireLine, requireProduct } from './named-product.js';
import { describeCart, withDetails } from './reports.js';

const quantity = z.coerce.number().int().min(1).optional();
const usualNames = {
  product: ['codigo', 'code', 'sku', 'produto', 'item', 'nome', 'name'],
  quantity: ['quantidade', 'qtd'],
};

/** A cart holds no stock, so the checkout asks again. */
async function requireStock(
  em: EntityManager,
  cart: Cart,
  { id }: Product,
  count: number,
): Promise<void> {
  const stocks = await freeStockOf(em, [id, ...cart.lines.map(({ productId }) => productId)]);
  const stock = stocks.get(id);
  if (!stock) return;
  const { free, pool } = stock;
  const held = cart.lines
    .filter(({ productId }) => stocks.get(productId)?.pool === pool)
    .reduce((sum, { quantity }) => sum + quantity, 0);
  if (free === 0) throw new UnmetCall('This product is sold out.');
  if (held + count > free) {
    throw new UnmetCall(`Nothing was added: the shop has only ${free}, and the cart has ${held}.`);
  }
}

export const addCart = defineBuiltIn({
  type: 'CATALOG',
  subtype: 'ADD_CART',
  label: 'Adicionar ao carrinho',
  description:
    'Coloca um produto do catálogo no carrinho. Use quando o contato escolher um produto e a quantidade.',
  effect: 'WRITE',
  honoursKey: true,
  staysInConversation: true,
  config: z.strictObject({
    maxQuantity: z.int().min(1).max(100_000).default(999).describe('The most of one product.'),
  }),
  input: z.object({
    product: productReference,
    quantity: quantity.describe('How many to add to those already in the cart. Default 1.'),
  }),
  usualNames,
  perItem: {
    async itemOf({ product }, em, workspaceId) {
      const reference = productReference.safeParse(product);
      if (!reference.success) throw new UnmetCall("Give the product's code or its whole name.");
      return (await requireProduct(em, workspaceId, reference.data)).id;
    },
    closedBy: 'CHECKOUT',
  },

  run: (call, services) =>
    changeCart(call, services, async (editor) => {
      const { config, input, conversation } = call;
      const cart = await openCart(editor);
      const product = await requireProduct(editor.tx.em, conversation.workspaceId, input.product);
      await requireStock(editor.tx.em, cart, product, input.quantity ?? 1);
      addToCart(cart, product, input.quantity ?? 1, config.maxQuantity);
      return reported(describeCart(cart));
    }),
});

export const removeCart = defineBuiltIn({
  type: 'CATALOG',
  subtype: 'REMOVE_CART',
  label: 'Remover do carrinho',
  description:
    'Tira um produto do carrinho ou diminui a quantidade. Use quando o contato desistir de um item ou quiser menos unidades.',
  effect: 'WRITE',
  honoursKey: true,
  staysInConversation: true,
  config: NO_CONFIG,
  input: z.object({
    product: productReference,
    quantity: quantity.describe('How many to take out. Default all.'),
  }),
  usualNames,

  run: (call, services) =>
    changeCart(call, services, async (editor) => {
      const cart = await openCart(editor);
      const report = (): Promise<object> =>
        reportCart(editor.tx.em, cart, call.conversation.timeZone);
      if (cart.lines.length === 0) {
        return failed(withDetails('No item is in the cart.', await report()));
      }
      const line = requireLine(cart, call.input.product);
      removeFromCart(cart, line, call.input.quantity ?? line.quantity);
      return reported(await report());
    }),
});

export const viewCart = defineBuiltIn({
  type: 'CATALOG',
  subtype: 'VIEW_CART',
  label: 'Ver o carrinho',
  description:
    'Mostra os itens e o total do carrinho. Use quando o contato perguntar o que pediu ou quanto ficou, e antes de fechar o pedido.',
  effect: 'READ',
  config: NO_CONFIG,
  input: z.object({}),

  async run({ conversation }, { conversations }) {
    // Opening the cart brings it up to the catalog's prices, which is harmless to repeat.
    const report = await conversations.edit(conversation.id, async (editor) =>
      reportCart(editor.tx.em, await openCart(editor), conversation.timeZone),
    );
    return report ? reported(report) : failed(CONVERSATION_IS_GONE);
  },
});

export const clearCart = defineBuiltIn({
  type: 'CATALOG',
  subtype: 'CLEAR_CART',
  label: 'Esvaziar o carrinho',
  description:
    'Tira tudo do carrinho. Use quando o contato desistir da compra ou quiser recomeçar.',
  effect: 'WRITE',
  honoursKey: true,
  staysInConversation: true,
  config: NO_CONFIG,
  input: z.object({}),

  run: (call, services) =>
    changeCart(call, services, async (editor) => {
      const cart = await openCart(editor);
      emptyCart(cart);
      return reported(await reportCart(editor.tx.em, cart, call.conversation.timeZone));
    }),
});
