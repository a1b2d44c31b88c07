import { describe, expect, it } from 'vitest';
import { addIntegration } from '../support/actions.js';
import { startChat } from '../support/chat.js';
import * as api from '../support/generated/graphql.js';
import { calls, says, toolResultsOf, toolsOf } from '../support/model.js';
import { sql } from '../support/server.js';
import { startService, webhook } from '../support/service.js';
import { newWorkspace } from '../support/workspace.js';

const SECRET = 'Bearer segredo-da-loja';

/** Has the model call a webhook once, and gives what it was told. */
async function callOnce(config, args = {}, options = {}) {
  const properties = Object.fromEntries(Object.keys(args).map((name) => [name, {}]));
  const chat = await startChat({
    triggers: [webhook('chamar', config, { parameters: { properties } })],
    model: [calls('chamar', args), says('Pronto.')],
    ...options,
  });
  await chat.contactSays('Chame');
  return toolResultsOf(chat.model.requests[1])[0];
}

function addHeaders(team, baseUrl) {
  return addIntegration(team, 'WEBHOOK', { baseUrl }, { headers: { Authorization: SECRET } });
}

describe('a webhook', () => {
  it.each([
    ['GET', '/p?n=1&q=a%20b', undefined],
    ['DELETE', '/p?n=1&q=a%20b', undefined],
    ['POST', '/p', { n: 1, q: 'a b' }],
    ['PUT', '/p', { n: 1, q: 'a b' }],
    ['PATCH', '/p', { n: 1, q: 'a b' }],
  ])('sends the arguments of a %s in their usual place', async (method, url, body) => {
    const service = await startService();
    await callOnce({ method, url: `${service.url}/p` }, { n: 1, q: 'a b' });

    const [request] = service.requests;
    expect({ ...request, url: request.url.replace('+', '%20') }).toMatchObject({
      method,
      url,
      body,
    });
    expect('idempotency-key' in request.headers).toBe(method !== 'GET');
  });

  it('encodes each value for its place, so that it stays text', async () => {
    const service = await startService();
    const value = '../admin?x=1&y="z"#\r\nX-Extra: 1 {{contact.name}}';
    const config = {
      url: `${service.url}/p/{{v}}`,
      query: { q: '{{v}}' },
      headers: { 'X-Note': '{{v}}' },
      body: { text: 'é {{v}}', count: '{{n}}', who: '{{contact.name}}' },
    };
    await callOnce(config, { v: value, n: 3 }, { conversation: { contact: { name: 'Cliente' } } });

    const [{ url, headers, body }] = service.requests;
    const { pathname, searchParams } = new URL(url, service.url);
    expect(pathname).toBe(`/p/${encodeURIComponent(value)}`);
    expect([...searchParams]).toEqual([['q', value]]);
    expect(headers['x-extra']).toBeUndefined();
    expect(body).toEqual({ text: `é ${value}`, count: 3, who: 'Cliente' });
  });

  it('can name the phone that the channel proved, which must have its country code', async () => {
    const service = await startService();
    const config = { url: service.url, body: { tel: '{{conversation.verifiedPhone}}' } };
    await callOnce(config, {}, { conversation: { verifiedPhone: '+55 (11) 95555-0123' } });
    expect(service.requests[0].body).toEqual({ tel: '+5511955550123' });

    const { team, agentId } = await startChat();
    const input = { verifiedPhone: '51987650002' };
    expect(await team.problems(api.StartConversationDocument, { agentId, input })).toEqual([
      'INVALID input.verifiedPhone',
    ]);
  });

  it('does not let a value climb the path', async () => {
    const service = await startService();
    const told = await callOnce({ url: `${service.url}/pedidos/{{id}}/cancelar` }, { id: '..' });

    expect(told).toMatch(/^Error/);
    expect(service.requests).toEqual([]);
  });

  it.each([{ query: { tel: '{{contact.phone}}' } }, { suffix: '?tel={{contact.phone}}' }])(
    'is not sent without a filter that the contact lacks: %j',
    async ({ query, suffix = '' }) => {
      const service = await startService();
      const told = await callOnce({ method: 'DELETE', url: `${service.url}/p${suffix}`, query });

      expect(told).toContain('contact.phone');
      expect(service.requests).toEqual([]);
    },
  );

  it.each([
    ['a login page', '<html>Entrar</html>', /^Unconfirmed/],
    ['its result', '{"id":7}', /^{"id":7}$/],
  ])('that is redirected to %s says what it knows', async (_name, body, told) => {
    const redirect = { status: 302, headers: { location: '/outra' } };
    const service = await startService(({ method }) => (method === 'POST' ? redirect : { body }));

    expect(await callOnce({ url: service.url })).toMatch(told);
  });

  it('with no parameters asks the model for its placeholders', async () => {
    const trigger = webhook('chamar', {
      url: 'https://loja.example/{{id}}',
      body: { nome: '{{cliente.nome}}' },
    });
    const chat = await startChat({ triggers: [trigger], model: [says('Olá!')] });

    await chat.contactSays('Oi');
    expect(chat.model.requests[0].tools[0].function.parameters).toMatchObject({
      required: ['id', 'cliente'],
      properties: { id: { type: 'string' }, cliente: { type: 'object', required: ['nome'] } },
    });
  });

  const SAID = 'Não entregue: São Brás';
  const latin1 = (text) => Buffer.from(text, 'latin1');

  it.each([
    ['application/json; charset=ISO-8859-1', latin1(SAID), SAID],
    ['text/plain;Charset="windows-1252"', Buffer.from([0x93, 0x80, 0xe3, 0x94]), '“€ã”'],
    ['text/plain; charset=utf-16le', Buffer.from(SAID, 'utf16le'), SAID],
    ['text/plain; charset=latin1', Buffer.from(`\uFEFF${SAID}`), SAID],
    ['application/json; charset=utf8mb4', Buffer.from(SAID), SAID],
    ['json', Buffer.from(SAID), SAID],
  ])('reads a response of the type %s', async (type, body, text) => {
    const service = await startService({ headers: { 'content-type': type }, body });

    expect(await callOnce({ url: service.url })).toBe(text);
  });

  it('cuts a long response for the model, and says so', async () => {
    const service = await startService({ body: 'x'.repeat(3_000_000) });
    const told = await callOnce({ method: 'GET', url: service.url });

    expect(told).toMatch(/^x{8000}\n\[truncated/);
  });

  it("passes a refusal's reason on, without its stack trace", async () => {
    const body = { erro: 'CPF inválido', stack: 'Error\n at validar (app.js:1)' };
    const told = await callOnce({ url: (await startService({ status: 422, body })).url });

    expect(told).toContain('CPF inválido');
    expect(told).not.toContain('app.js');
  });
});

describe("an integration's secret headers", () => {
  it('go to its own host, and never to the model even when echoed', async () => {
    const team = await newWorkspace();
    const service = await startService(({ headers }) => ({ body: headers }));
    await addHeaders(team, service.url);

    const told = await callOnce({ url: `${service.url}/p` }, {}, { team });
    expect(service.requests[0].headers.authorization).toBe(SECRET);
    expect(told).toContain('[secret]');
    expect(told).not.toContain('segredo');
  });

  it('go neither to another host nor along a redirect to one', async () => {
    const team = await newWorkspace();
    const other = await startService();
    const own = await startService({ status: 307, headers: { location: other.url } });
    await addHeaders(team, own.url);

    await callOnce({ url: other.url }, {}, { team });
    await callOnce({ url: own.url }, {}, { team });
    expect(other.requests.map(({ headers }) => headers.authorization)).toEqual([
      undefined,
      undefined,
    ]);
  });

  it('are stored encrypted', async () => {
    const id = await addHeaders(await newWorkspace(), 'https://loja.example');
    const rows = await sql('select * from integration where id = ?', [id]);

    expect(rows).toHaveLength(1);
    expect(JSON.stringify(rows)).not.toContain('segredo');
  });

  it('must be given again to move to another host', async () => {
    const team = await newWorkspace();
    const id = await addHeaders(team, 'https://loja.example');
    const move = (baseUrl) =>
      team.problems(api.UpdateIntegrationDocument, { id, input: { config: { baseUrl } } });

    expect(await move('https://loja.example/v2')).toEqual([]);
    expect(await move('https://outra.example')).toEqual(['INVALID input.credentials']);
  });

  it('once deleted, leave their trigger with a warning and off the offer', async () => {
    const team = await newWorkspace();
    const service = await startService();
    const integrationId = await addHeaders(team, service.url);
    const trigger = webhook('chamar', { url: service.url });
    trigger.action.integrationId = integrationId;
    const chat = await startChat({ team, triggers: [trigger], model: [says('Olá!')] });

    await team.change(api.DeleteIntegrationDocument, { id: integrationId });
    await chat.contactSays('Oi');

    const { triggers } = await team.get(api.AgentDocument, { id: chat.agentId });
    expect(triggers[0].warnings).toEqual([expect.stringContaining('is missing')]);
    expect(toolsOf(chat.model.requests[0])).toEqual([]);
  });
});
