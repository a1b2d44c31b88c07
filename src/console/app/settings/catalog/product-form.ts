/** A product as its form has it: a price and a sale price, as shops think of them. */
import type { CatalogProductFragment } from '../../generated/graphql.js';

/** The prices are in centavos. */
export type Amounts = Record<'price' | 'salePrice' | 'stock', number | null>;

export function amountsOf(product: CatalogProductFragment | undefined): Amounts {
  if (!product) return { price: null, salePrice: null, stock: null };
  const { priceCentavos, regularPriceCentavos: regular, stock } = product;
  return {
    price: regular ?? priceCentavos,
    salePrice: regular === null ? null : priceCentavos,
    stock,
  };
}

/** The server puts the variant back at the end of the name. */
export function nameWithoutVariant({ name, variant }: CatalogProductFragment): string {
  const ending = ` - ${variant}`;
  return variant !== null && name.endsWith(ending) ? name.slice(0, -ending.length) : name;
}

/** A stored product, with the names and values that its input has. */
export function asInput(
  product: CatalogProductFragment,
): CatalogProductFragment & { isAvailable: boolean } {
  return { ...product, name: nameWithoutVariant(product), isAvailable: product.isListed };
}
