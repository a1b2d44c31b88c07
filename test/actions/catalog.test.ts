import { describe, expect, it } from 'vitest';
import { callIn, startActingChat } from '../support/actions.js';
import { startChat } from '../support/chat.js';
import * as api from '../support/generated/graphql.js';
import { calls, says } from '../support/model.js';
import { builtIn } from '../support/service.js';
import { CATALOG_TRIGGERS, heardBy, ordersOf, replayLastRun, stock } from '../support/shop.js';
import { newAgent, newKey, newWorkspace } from '../support/workspace.js';

const EMPTY = { total: 'R$ 0,00', items: [] };
const TWO_COFFEES = { product: '007', quantity: 2 };

async function openShop(options = {}) {
  const start = options.model ? startChat : startActingChat;
  const chat = await start({ triggers: CATALOG_TRIGGERS, ...options });
  const [machine, coffee] = await stock(chat.team);
  const change = ({ id }, input) => chat.team.change(api.UpdateProductDocument, { id, input });
  return { chat, team: chat.team, machine, coffee, change };
}

describe('SEARCH', () => {
  it('gives prices in reais, and says when a match is only near', async () => {
    const { chat } = await openShop();
    const products = [
      {
        code: 'CAF-1',
        name: 'Cafeteira elétrica',
        price: 'R$ 1.234,56',
        category: 'Eletroportáteis',
        description: 'Jarra de vidro, 30 xícaras',
      },
    ];

    expect(await callIn(chat, 'search', { query: 'cafeteiras' })).toEqual({ products });
    expect(await callIn(chat, 'search', { query: 'cafetera' })).toEqual({
      note: expect.stringContaining('nearest'),
      products,
    });
  });

  it('browses within a price and a limit, without what is withdrawn', async () => {
    const triggers = [builtIn('CATALOG', 'SEARCH', { config: { limit: 1 } })];
    const { chat, coffee, change } = await openShop({ triggers });

    expect((await callIn(chat, 'search')).more).toContain('There are more');
    await change(coffee, { isAvailable: false });
    expect(await callIn(chat, 'search', { maxPrice: 50 })).toEqual({
      products: [expect.objectContaining({ name: 'Filtro de café' })],
    });
    expect((await callIn(chat, 'search', { query: 'torrado' })).products).toEqual([]);
  });
});

describe('the cart', () => {
  it("adds, removes and clears at the catalog's prices, in its own conversation", async () => {
    const { chat } = await openShop();

    await callIn(chat, 'add_cart', { ...TWO_COFFEES, price: 1 });
    await callIn(chat, 'add_cart', { product: 'filtro de cafe' });
    expect((await callIn(chat, 'add_cart', { product: '007' })).total).toBe('R$ 97,70');
    expect(await callIn(await chat.another(), 'view_cart')).toEqual(EMPTY);

    await callIn(chat, 'remove_cart', { product: '007', quantity: 1 });
    await callIn(chat, 'remove_cart', { product: 'Filtro de café' });
    const line = { code: '007', name: 'Café torrado 500g', quantity: 2, unitPrice: 'R$ 29,90' };
    expect(await callIn(chat, 'view_cart')).toEqual({
      total: 'R$ 59,80',
      items: [{ ...line, subtotal: 'R$ 59,80' }],
    });
    await callIn(chat, 'clear_cart');
    expect(await callIn(chat, 'view_cart')).toEqual(EMPTY);
  });

  it("refuses a near name, another workspace's product and a bad quantity", async () => {
    const { chat, machine, change } = await openShop();
    await stock(await newWorkspace(), 'código;nome;preço\nX9;Panela;5');
    await change(machine, { isAvailable: false });
    const add = (args) => callIn(chat, 'add_cart', args);

    expect(await add({ product: 'torrado' })).toMatch(/nearest.*"code":"007"/);
    expect(await add({ product: 'X9' })).toContain('No product on sale');
    expect(await add({ product: 'CAF-1' })).toContain('not on sale');
    expect(await add({ product: '007', quantity: -1 })).toContain('quantity');
    expect(await add({ product: '007', quantity: 1000 })).toContain('at most 999');
    expect(await callIn(chat, 'remove_cart', { product: '007' })).toContain('No item');
    expect(await callIn(chat, 'checkout')).toContain('the cart is empty');
  });

  it("works with a trigger's own Portuguese parameters", async () => {
    const own = (subtype, ...names) => {
      const properties = Object.fromEntries(names.map((name) => [name, { type: 'string' }]));
      return builtIn('CATALOG', subtype, { parameters: { properties } });
    };
    const triggers = [
      own('ADD_CART', 'codigo', 'quantidade'),
      own('CHECKOUT', 'observacoes', 'endereco'),
    ];
    const { chat, team } = await openShop({ triggers });

    await callIn(chat, 'add_cart', { codigo: '007', quantidade: '3' });
    await callIn(chat, 'checkout', { observacoes: 'Pix', endereco: 'Rua Exemplo, 1' });
    expect(await ordersOf(team)).toMatchObject([
      { totalCentavos: 8970, notes: 'Pix\nendereco: Rua Exemplo, 1' },
    ]);
  });

  it("is the contact's when a copilot fills it", async () => {
    const { chat } = await openShop();
    const copilot = await chat.another({ mode: 'COPILOT', aboutConversationId: chat.id });
    const alone = await chat.another({ mode: 'COPILOT' });

    await callIn(copilot, 'add_cart', TWO_COFFEES);
    expect((await callIn(chat, 'view_cart')).total).toBe('R$ 59,80');
    expect(await callIn(alone, 'add_cart', TWO_COFFEES)).toContain('There is no cart');
  });

  it('changes once per key, however often a write is replayed', async () => {
    const { chat, team } = await openShop();
    const writes = [
      ['add_cart', { product: '007', quantity: 3 }],
      ['remove_cart', { product: '007', quantity: 1 }],
      ['checkout', {}],
    ];

    for (const [name, args] of writes) {
      const told = await callIn(chat, name, args);
      const replays = await Promise.all([replayLastRun(chat), replayLastRun(chat)]);
      expect(replays.map(({ text }) => JSON.parse(text))).toEqual([told, told]);
    }
    expect(await ordersOf(team)).toMatchObject([{ totalCentavos: 5980 }]);
    expect(await chat.events('OrderPlaced')).toHaveLength(1);
  });
});

describe('CHECKOUT', () => {
  it('stores an order, empties the cart and tells the team alone', async () => {
    const { chat, team } = await openShop();
    const after = await team.get(api.EventCursorDocument);

    await callIn(chat, 'add_cart', TWO_COFFEES);
    expect(await callIn(chat, 'checkout')).toMatchObject({ orderNumber: 1, total: 'R$ 59,80' });
    expect(await callIn(chat, 'view_cart')).toMatchObject(EMPTY);

    const event = { __typename: 'OrderPlaced', order: { number: 1 } };
    expect(await heardBy(team, chat, after, 3)).toContainEqual(event);
    expect(await heardBy(chat.contact, chat, after, 3)).not.toContainEqual(event);
  });

  it("leaves an empty cart that names the conversation's last order", async () => {
    const { chat, team } = await openShop();
    for (const product of ['CAF-1', '007']) {
      expect(await callIn(chat, 'add_cart', { product })).not.toHaveProperty('lastOrder');
      await callIn(chat, 'checkout');
    }

    const named = /"lastOrder":{"orderNumber":2,.*stands.*R\$ 29,90/;
    expect(await callIn(chat, 'checkout')).toMatch(named);
    expect(await callIn(chat, 'remove_cart', { product: '007' })).toMatch(named);
    expect(JSON.stringify(await callIn(chat, 'view_cart'))).toMatch(named);
    expect(JSON.stringify(await callIn(chat, 'clear_cart'))).toMatch(named);
    expect(await callIn(await chat.another(), 'view_cart')).toEqual(EMPTY);
    expect(await ordersOf(team)).toHaveLength(2);
  });

  it('charges a new price only after the contact has read the total and answered', async () => {
    const checkout = calls('checkout');
    const { chat, team, coffee, change } = await openShop({
      model: [
        ...[calls('add_cart', TWO_COFFEES), says('São R$ 59,80, e R$ 70,00 com entrega.')],
        ...[checkout, checkout, says('Um momento.')],
        ...[checkout, says('O café subiu, e o total é R$ 70. Confirma?')],
        ...[checkout, says('Fechado.')],
      ],
    });
    await chat.contactSays('Dois cafés');
    await change(coffee, { priceCentavos: 3500 });

    await chat.contactSays('Pode fechar');
    await chat.contactSays('E então?');
    expect(await ordersOf(team)).toEqual([]);
    expect((await chat.runs()).at(-1).result).toContain(
      '"oldPrice":"R$ 29,90","newPrice":"R$ 35,00"',
    );

    await chat.contactSays('Confirmo');
    expect(await ordersOf(team)).toMatchObject([{ totalCentavos: 7000 }]);
  });

  it.each(['withdrawn', 'deleted'])('stops when a product was %s', async (fate) => {
    const { chat, team, machine, change } = await openShop();
    await callIn(chat, 'add_cart', TWO_COFFEES);
    await callIn(chat, 'add_cart', { product: 'CAF-1' });
    if (fate === 'withdrawn') await change(machine, { isAvailable: false });
    else await team.change(api.DeleteProductDocument, { id: machine.id });

    expect(await callIn(chat, 'checkout')).toMatch(/No order.*Cafeteira elétrica.*No longer sold/);
    await chat.teamSays('Sem a cafeteira fica R$ 59,80.');
    await chat.setStatus('AGENT');
    expect(await callIn(chat, 'checkout')).toMatchObject({ orderNumber: 1, total: 'R$ 59,80' });
  });

  it('gives its figures to the review as evidence', async () => {
    const reply = 'Pedido fechado: 2 cafés de R$ 29,90, total de R$ 59,80.';
    const { chat } = await openShop({
      enforce: ['OUTPUT_UNGROUNDED'],
      model: [calls('add_cart', TWO_COFFEES), calls('checkout'), says(reply)],
    });

    expect(await chat.contactSays('Dois cafés, pode fechar')).toEqual([reply]);
    expect(JSON.stringify(chat.model.requests.at(-1))).toContain('orderNumber');
  });

  it('numbers orders that race, and keeps those of tests apart', async () => {
    const { chat, team } = await openShop();
    const test = await chat.another({ mode: 'TEST', liveActions: true });
    const chats = [chat, await chat.another(), test];
    for (const each of chats) await callIn(each, 'add_cart', TWO_COFFEES);

    const told = await Promise.all(chats.map((each) => callIn(each, 'checkout')));
    expect(told.map(({ orderNumber }) => orderNumber).sort()).toEqual([1, 2, 3]);
    expect(await ordersOf(team)).toHaveLength(2);
    expect(await ordersOf(team, { isTest: true })).toMatchObject([
      { conversation: { id: test.id } },
    ]);
  });
});

describe('an order', () => {
  async function placeOrder() {
    const shop = await openShop({ conversation: { contact: { name: 'Cliente Exemplo' } } });
    await callIn(shop.chat, 'add_cart', TWO_COFFEES);
    await callIn(shop.chat, 'checkout');
    return { ...shop, order: (await ordersOf(shop.team))[0] };
  }

  it('outlives its product, conversation and agent', async () => {
    const { chat, team, coffee, order } = await placeOrder();
    await team.change(api.DeleteProductDocument, { id: coffee.id });
    await team.change(api.DeleteAgentDocument, { id: chat.agentId, withConversations: true });

    expect(await team.get(api.OrderDocument, { id: order.id })).toMatchObject({
      lines: [{ code: '007', name: 'Café torrado 500g', quantity: 2, unitPriceCentavos: 2990 }],
      contact: { name: 'Cliente Exemplo' },
      conversation: null,
    });
  });

  it("is read only within a key's reach", async () => {
    const { chat, team, order } = await placeOrder();
    const { agentId } = chat;
    const readerOf = (agentId) => newKey(team, ['CONVERSATIONS_READ'], { agentId });

    expect(await ordersOf(await readerOf(agentId), { number: 1 })).toEqual([order]);
    for (const outsider of [await readerOf(await newAgent(team)), await newWorkspace()]) {
      expect(await ordersOf(outsider, { agentId })).toEqual([]);
      expect(await outsider.get(api.OrderDocument, { id: order.id })).toBeNull();
    }
    for (const barred of [chat.contact, await newKey(team, ['AGENTS_MANAGE'])]) {
      expect(await barred.errorCode(api.OrdersDocument)).toBe('FORBIDDEN');
    }
  });
});
