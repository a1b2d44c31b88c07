import { describe, expect, it } from 'vitest';
import { startChat } from '../support/chat.js';
import * as api from '../support/generated/graphql.js';
import { calls, callsAll, fails, held, passes, says, toolsOf } from '../support/model.js';
import { sql } from '../support/server.js';
import { builtIn } from '../support/service.js';
import { CATALOG_TRIGGERS, ordersOf, stock } from '../support/shop.js';

const coffee = ['add_cart', { product: '007' }];
const filter = ['add_cart', { product: 'Filtro de café' }];
const OTHER_NAME = builtIn('CATALOG', 'ADD_CART', {
  name: 'incluir',
  parameters: { properties: { ref: { type: 'string' } } },
  config: { inputs: { product: '{{ref}}' } },
});

/** Its first draft makes these calls and is withheld. */
async function rerunShop(first, rerun, options = {}) {
  const chat = await startChat({
    agent: { maxInteractions: 6 },
    triggers: [...CATALOG_TRIGGERS, OTHER_NAME],
    enforce: ['OUTPUT_UNANSWERED'],
    judge: [fails('OUTPUT_UNANSWERED'), passes],
    model: [callsAll(...first), says('Feito.'), rerun, says('Pronto.')],
    ...options,
  });
  return { chat, products: await stock(chat.team) };
}

async function cartOf({ id }) {
  const [cart] = await sql('select lines from cart where conversation_id = ?', [id]);
  return cart?.lines.map(({ quantity, name }) => `${quantity} ${name}`);
}

const statusesOf = async (chat) => (await chat.runs()).map(({ status }) => status);

describe('a rerun', () => {
  it('adds the product that the first draft forgot, once', async () => {
    const again = ['add_cart', { product: 'filtro de cafe', quantity: 2 }];
    const { chat } = await rerunShop([coffee], callsAll(filter, again));

    await chat.contactSays('Café e filtro');

    expect(toolsOf(chat.model.requests[2])).toContain('add_cart');
    expect(await statusesOf(chat)).toEqual(['SUCCEEDED', 'SUCCEEDED', 'REFUSED']);
    expect(await cartOf(chat)).toEqual(['1 Café torrado 500g', '1 Filtro de café']);
  });

  it('adds no product twice, however it is named', async () => {
    const rerun = callsAll(
      coffee,
      ['add_cart', { product: '007', quantity: 3 }],
      ['add_cart', { product: 'CAFE TORRADO 500G' }],
      ['incluir', { ref: '007' }],
      ['add_cart', { product: 'café torado' }],
    );
    const { chat } = await rerunShop([coffee], rerun);

    await chat.contactSays('Um café');

    expect((await statusesOf(chat)).join(' ')).toBe(
      'SUCCEEDED REPEATED REFUSED REFUSED REFUSED REFUSED',
    );
    expect((await chat.runs()).at(-1).result).toContain('The nearest are');
    expect(await cartOf(chat)).toEqual(['1 Café torrado 500g']);
  });

  it('does not take a renamed product for another', async () => {
    const rerun = held(calls('add_cart', { product: 'Coador' }));
    const { chat, products } = await rerunShop([filter], rerun);
    await chat.send('Um filtro');
    await rerun.reached;

    const renamed = { id: products[2].id, input: { name: 'Coador' } };
    await chat.team.change(api.UpdateProductDocument, renamed);
    rerun.release();

    await chat.turnsEnded(1);
    expect(await cartOf(chat)).toEqual(['1 Filtro de café']);
  });

  it.each(['RUNNING', 'UNCONFIRMED'])('counts an addition that a crash left %s', async (status) => {
    const rerun = held(calls('incluir', { ref: 'Café torrado 500g' }));
    const { chat } = await rerunShop([coffee], rerun);
    await chat.send('Um café');
    await rerun.reached;

    await sql('update trigger_run set status = ? where conversation_id = ?', [status, chat.id]);
    rerun.release();

    await chat.turnsEnded(1);
    expect(await cartOf(chat)).toEqual(['1 Café torrado 500g']);
  });

  it("adds nothing after the turn's checkout", async () => {
    const rerun = callsAll(filter, ['incluir', { ref: 'CAF-1' }]);
    const { chat } = await rerunShop([coffee, ['checkout']], rerun);

    await chat.contactSays('Café e filtro, pode fechar');

    expect(toolsOf(chat.model.requests[2])).not.toContain('add_cart');
    expect(await cartOf(chat)).toEqual([]);
    expect(await ordersOf(chat.team)).toHaveLength(1);
  });

  it('still adds after a checkout that failed', async () => {
    const { chat } = await rerunShop([['checkout']], callsAll(filter));

    await chat.contactSays('Um filtro, pode fechar');

    expect(await cartOf(chat)).toEqual(['1 Filtro de café']);
  });

  it('is still not offered the other writes that ran', async () => {
    const remove = (product) => ['remove_cart', { product }];
    const first = [coffee, filter, remove('007')];
    const { chat } = await rerunShop(first, callsAll(remove('Filtro de café')));

    await chat.contactSays('Só o filtro');

    expect(toolsOf(chat.model.requests[2])).not.toContain('remove_cart');
    expect(await cartOf(chat)).toEqual(['1 Filtro de café']);
  });
});
