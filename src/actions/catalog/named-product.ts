/** The model names a product by its code or its whole name. A near match is offered, never taken. */
import type { EntityManager } from '@mikro-orm/postgresql';
import { z } from 'zod';
import type { Cart } from '../../catalog/cart/cart.js';
import type { OrderLine } from '../../catalog/orders/order.js';
import { keyOf, Product } from '../../catalog/product.js';
import { searchProducts } from '../../catalog/search/search-products.js';
import { UnmetCall } from '../../platform/errors.js';
import { numberAsText, searchText } from '../../platform/validation.js';
import { describeCart, describeProduct, withDetails } from './reports.js';

const MAX_CANDIDATES = 5;

export const productReference = z
  .preprocess(numberAsText, searchText)
  .describe("The product's code, or its whole name if it has none, as a search gave it.");

function offering(sentence: string, candidates: Product[]): Error {
  const products = candidates.map((product) => describeProduct(product, 0));
  return new UnmetCall(withDetails(sentence, { products }));
}

export async function requireProduct(
  em: EntityManager,
  workspaceId: string,
  reference: string,
): Promise<Product> {
  const key = keyOf(reference);
  const coded = await em.findOne(Product, { workspaceId, codeKey: key });
  if (coded?.isAvailable) return coded;
  if (coded) throw new UnmetCall('This product is not on sale now.');

  const where = { workspaceId, nameKey: key, isAvailable: true };
  const named = await em.find(Product, where, { orderBy: { id: 'asc' }, limit: MAX_CANDIDATES });
  const [only, another] = named;
  if (another) throw offering('Several products have this name. Give the code of one.', named);
  if (only) return only;

  const search = { workspaceId, text: reference, onlyAvailable: true, limit: MAX_CANDIDATES };
  const { products } = await searchProducts(em, search);
  throw offering('No product on sale has this code or name. The nearest are:', products);
}

export function requireLine(cart: Cart, reference: string): OrderLine {
  const key = keyOf(reference);
  const coded = cart.lines.find(({ code }) => code !== null && keyOf(code) === key);
  const [only, another] = coded ? [coded] : cart.lines.filter(({ name }) => keyOf(name) === key);
  if (only && !another) return only;
  const sentence = another
    ? 'Several items have this name. Give the code of one.'
    : 'No item in the cart has this code or name.';
  throw new UnmetCall(withDetails(sentence, describeCart(cart)));
}
