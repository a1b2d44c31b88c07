import { beforeAll, describe, expect, it } from 'vitest';
import * as api from '../support/generated/graphql.js';
import { productsOf, SHOP_CSV, stock } from '../support/shop.js';
import { newAgent, newKey, newWorkspace } from '../support/workspace.js';

describe('products', () => {
  it('are created, changed, found by their new name and deleted', async () => {
    const team = await newWorkspace();
    const input = { code: 'A1', name: ' Caneca ', category: 'Cozinha', priceCentavos: 2990 };
    const { id } = (await team.change(api.CreateProductDocument, { input })).product;

    const changes = { name: 'Xícara', category: null, priceCentavos: null };
    await team.change(api.UpdateProductDocument, { id, input: changes });
    expect(await productsOf(team, 'xicaras')).toEqual([
      { ...input, id, name: 'Xícara', category: null, description: null, isAvailable: true },
    ]);
    expect(await productsOf(team, 'caneca')).toEqual([]);

    await team.change(api.DeleteProductDocument, { id });
    expect(await team.get(api.ProductDocument, { id })).toBeNull();
  });

  it.each([
    [{ name: ' ' }, 'INVALID input.name'],
    [{ priceCentavos: -1 }, 'INVALID input.priceCentavos'],
    [{ code: 'caf-1' }, 'CONFLICT input.code'],
    [{ name: 'cafeteira eletrica', code: null }, 'CONFLICT input.name'],
    [{ name: 'Filtro de café', code: 'F2' }, 'CONFLICT input.name'],
  ])('refuse %j', async (fields, problem) => {
    const team = await newWorkspace();
    const before = await stock(team);

    const input = { name: 'Caneca', priceCentavos: 100, ...fields };
    expect(await team.problems(api.CreateProductDocument, { input })).toEqual([problem]);
    const { id } = before[1];
    expect(await team.problems(api.UpdateProductDocument, { id, input })).toEqual([problem]);
    expect(await productsOf(team)).toEqual(before);
  });

  it('stay in their workspace, and change only with AGENTS_MANAGE over all of it', async () => {
    const team = await newWorkspace();
    const [{ id }] = await stock(team);
    const input = { name: 'Caneca', priceCentavos: 1 };
    const byId = [api.UpdateProductDocument, api.DeleteProductDocument];

    const stranger = await newWorkspace();
    expect(await stranger.get(api.ProductDocument, { id })).toBeNull();
    expect([await productsOf(stranger), await productsOf(stranger, 'cafe')]).toEqual([[], []]);
    for (const document of byId) {
      expect(await stranger.problems(document, { id, input })).toEqual(['NOT_FOUND id']);
    }

    const limited = await newKey(team, ['AGENTS_MANAGE'], { agentId: await newAgent(team) });
    expect(await productsOf(limited)).toHaveLength(3);
    for (const document of [...byId, api.CreateProductDocument, api.ImportProductsDocument]) {
      expect(await limited.errorCode(document, { id, input, csv: SHOP_CSV })).toBe('FORBIDDEN');
    }
    const reader = await newKey(team, ['CONVERSATIONS_READ']);
    expect(await reader.errorCode(api.ProductsDocument)).toBe('FORBIDDEN');
  });
});

describe('search', () => {
  const NAMES = `Filtro de café|Café torrado 500g|Cafeteira elétrica|Pão francês|Botão de madeira
    Papel sulfite|Anel de prata|Barril de chope|Flor artificial|Batom vermelho|Lençol de casal
    Calça jeans|Calçado infantil|Camiseta azul|Camiseta preta|Blusa de lã|Bolsa de couro|Mesa
    Meias de algodão|Tênis de corrida|Xícara|Shampoo|Refrigerante|Liquidificador|Creme para mãos
    Cesta das mães|Pilha 12V|Pilha 9V`.split(/\||\n\s*/);
  let team;

  beforeAll(async () => {
    team = await newWorkspace();
    const rows = NAMES.map((name, index) => `P-${index};${name};10`);
    await stock(team, ['código;nome;preço', ...rows].join('\n'));
  });

  it.each([
    ['cafe', 'Café torrado 500g'],
    ['café 500 g', 'Café torrado 500g'],
    ['Vocês têm camisetas pretas?', 'Camiseta preta'],
    ['camisetas azuis', 'Camiseta azul'],
    ['paes', 'Pão francês'],
    ['franceses', 'Pão francês'],
    ['botões', 'Botão de madeira'],
    ['papéis', 'Papel sulfite'],
    ['aneis', 'Anel de prata'],
    ['barris', 'Barril de chope'],
    ['flores', 'Flor artificial'],
    ['batons', 'Batom vermelho'],
    ['lencois', 'Lençol de casal'],
    ['meia', 'Meias de algodão'],
    ['mãe', 'Cesta das mães'],
    ['cafeteria', 'Cafeteira elétrica'],
    ['calsas', 'Calça jeans'],
    ['blsua', 'Blusa de lã'],
    ['tneis', 'Tênis de corrida'],
    ['chicara', 'Xícara'],
    ['xampu', 'Shampoo'],
    ['refri', 'Refrigerante'],
    ['likidificadro', 'Liquidificador'],
    ['pilha 9v', 'Pilha 9V'],
    ['p-12', 'Calçado infantil'],
  ])('for "%s" puts "%s" first', async (search, name) => {
    expect((await productsOf(team, search))[0]?.name).toBe(name);
  });

  it.each([
    ['mesa', ['Mesa']],
    ['bolsa', ['Bolsa de couro']],
    ['geladeira', []],
    [`zzz' \\ ? {"%_`, []],
  ])('for "%s" finds only %j', async (search, names) => {
    expect((await productsOf(team, search)).map(({ name }) => name)).toEqual(names);
  });

  it('pages, and refuses a text past its limit', async () => {
    const page = (after?) => team.get(api.ProductsDocument, { search: 'pilha', first: 1, after });
    const first = await page();
    const second = await page(first.pageInfo.endCursor);

    expect([...first.nodes, ...second.nodes]).toEqual(await productsOf(team, 'pilha'));
    expect([first, second].map(({ pageInfo }) => pageInfo.hasNextPage)).toEqual([true, false]);
    const search = 'a'.repeat(201);
    expect(await team.errorCode(api.ProductsDocument, { search })).toBe('BAD_USER_INPUT');
  });
});
