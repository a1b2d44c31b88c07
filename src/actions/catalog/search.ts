import { z } from 'zod';
import { MAX_CENTAVOS } from '../../catalog/product.js';
import { searchProducts } from '../../catalog/search/search-products.js';
import { searchText } from '../../platform/validation.js';
import { defineBuiltIn } from '../built-in.js';
import { reported } from '../dialect.js';
import { describeProduct } from './reports.js';

/** Shared among the products found, so that a narrow search shows a whole description. */
const DESCRIPTION_CHARACTERS = 2_400;

function noteOn(count: number, isExact: boolean): string | null {
  if (count === 0) {
    return 'No product matches. Try another word for it, or say that it is not sold.';
  }
  return isExact ? null : 'These are the nearest, and may not be what was asked for.';
}

export const searchCatalog = defineBuiltIn({
  type: 'CATALOG',
  subtype: 'SEARCH',
  label: 'Buscar produtos',
  description:
    'Busca produtos e preços no catálogo. Use quando o contato perguntar por um produto, por um preço ou pelo que está à venda. Nunca informe um preço sem consultar.',
  effect: 'READ',
  config: z.strictObject({
    limit: z.int().min(1).max(10).default(8).describe('How many products the model reads.'),
  }),
  input: z.object({
    query: searchText
      .optional()
      .describe('A name, category or code, in a few words. Leave it out to browse.'),
    maxPrice: z.coerce.number().min(0).optional().describe('The most that one may cost, in reais.'),
  }),
  usualNames: {
    query: ['busca', 'termo', 'consulta', 'pesquisa', 'produto', 'nome', 'categoria'],
    maxPrice: ['preco_maximo', 'valor_maximo'],
  },

  async run({ config: { limit }, input, conversation }, { db }) {
    const { products, isExact } = await searchProducts(db.fork(), {
      workspaceId: conversation.workspaceId,
      text: input.query ?? '',
      onlyAvailable: true,
      maxCentavos: Math.min(Math.round((input.maxPrice ?? Infinity) * 100), MAX_CENTAVOS),
      limit: limit + 1,
    });
    const shown = products.slice(0, limit);
    const descriptionLength = Math.floor(DESCRIPTION_CHARACTERS / shown.length);
    return reported({
      note: noteOn(shown.length, isExact),
      more: products.length > limit ? 'There are more. Search with more exact words.' : null,
      products: shown.map((product) => describeProduct(product, descriptionLength)),
    });
  },
});
