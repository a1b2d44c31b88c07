import type { Action } from '../action.js';
import { addCart, clearCart, removeCart, viewCart } from './cart.js';
import { checkout } from './checkout.js';
import { searchCatalog } from './search.js';

export const CATALOG_ACTIONS: readonly Action[] = [
  searchCatalog,
  addCart,
  removeCart,
  viewCart,
  clearCart,
  checkout,
];
