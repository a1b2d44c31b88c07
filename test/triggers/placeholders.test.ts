import { describe, expect, it } from 'vitest';
import { callIn, startActingChat } from '../support/actions.js';
import { setUpAgent } from '../support/chat.js';
import * as api from '../support/generated/graphql.js';
import { sql } from '../support/server.js';
import { builtIn, startService, webhook } from '../support/service.js';
import { newWorkspace } from '../support/workspace.js';

const url = 'https://loja.example/p';
const TEXT = { type: 'string' };
const parameters = {
  properties: { numero: TEXT, cliente: { type: 'object', properties: { nome: TEXT } } },
};

describe('a placeholder', () => {
  it.each([
    ['número do pedido', 'número do pedido'],
    ['número do pedido', '  número do pedido '],
    ['número do pedido', 'número do pedido'.normalize('NFD')],
    ['número'.normalize('NFD'), 'número'],
    ['nº (data/hora)? #1', 'nº (data/hora)? #1'],
    ['Dr. responsável', 'Dr. responsável'],
    ['pedido.id', 'pedido.id'],
  ])('for the parameter "%s", written "%s", is filled in everywhere', async (name, written) => {
    const service = await startService();
    const place = `{{${written}}}`;
    const config = {
      url: `${service.url}/hook/${place}?a=${place}`,
      query: { b: place },
      headers: { 'X-Note': place },
      body: { whole: place, inside: [`é ${place}`] },
    };
    const fields = { parameters: { properties: { [name]: TEXT } } };
    const inputs = { url: `https://loja.example/${place}.pdf`, caption: `Pedido ${place}` };
    const media = builtIn('NATIVE', 'SEND_MEDIA', { config: { inputs }, ...fields });
    const chat = await startActingChat({ triggers: [webhook('chamar', config, fields), media] });

    await callIn(chat, 'chamar', { [name]: 'A7' });
    await callIn(chat, 'send_media', { [name]: 'A7' });

    expect(service.requests).toMatchObject([
      {
        url: '/hook/A7?a=A7&b=A7',
        headers: { 'x-note': 'A7' },
        body: { whole: 'A7', inside: ['é A7'] },
      },
    ]);
    expect((await chat.delivered()).join()).toMatch(/Pedido A7.*loja\.example\/A7\.pdf/s);
    const { triggers } = await chat.team.get(api.AgentDocument, { id: chat.agentId });
    expect(triggers.flatMap(({ warnings }) => warnings)).toEqual([]);
  });

  it('with spaces is asked of the model when there are no parameters', async () => {
    const config = { url: `${url}/{{número do pedido}}/{{Dr. responsável}}` };
    const { team, agentId } = await setUpAgent({ triggers: [webhook('chamar', config)] });

    const [{ inputs }] = (await team.get(api.TriggerInputsDocument, { id: agentId })).triggers;
    expect(inputs.properties).toEqual({ 'número do pedido': TEXT, 'Dr. responsável': TEXT });
  });

  it('may name a parameter wherever the schema lists it', async () => {
    const listed = {
      allOf: [{ $ref: '#/$defs/pedido' }],
      properties: { nome: TEXT, livre: { type: 'object' } },
      $defs: { pedido: { properties: { itens: { items: { properties: { código: TEXT } } } } } },
    };
    const body = ['{{itens.0.código}}', '{{livre.x}}', '{{name}}', '{{id}}', '{a{b{c}}}'];
    const config = { url, body, inputs: { id: '{{nome}}' } };

    await setUpAgent({ triggers: [webhook('chamar', config, { parameters: listed })] });
  });

  const hook = (config, fields?) =>
    webhook('chamar', { url, ...config }, { parameters, ...fields });
  const schedule = (config) => builtIn('GOOGLE_CALENDAR', 'SCHEDULE', { config, parameters });

  it.each([
    ['action.config.url', hook({ url: `${url}/{{número}}` })],
    ['action.config.url', hook({ url: `${url}/{{numero}` })],
    ['action.config.query.q', hook({ query: { q: '{{contact.cpf}}' } })],
    ['action.config.headers.X-Note', hook({ headers: { 'X-Note': '{{}}' } })],
    ['action.config.body.a.0', hook({ body: { a: ['{{cliente.cpf}}'] } })],
    ['action.config.body.a', hook({ body: '{"a": "{{numero.x}}"}' })],
    ['action.config.body.{{numero}}', hook({ body: { '{{numero}}': 1 } })],
    ['action.config.inputs.notes', schedule({ inputs: { notes: '{{motivo}}' } })],
    ['action.config.title', schedule({ title: 'Consulta {{numero}}' })],
    ['description', hook({}, { description: 'Use quando {{contact.name}} pedir.' })],
    ['responseDirective', hook({}, { responseDirective: 'Diga {{numero}}.' })],
    [
      'parameters.properties.a.default',
      hook({}, { parameters: { properties: { a: { default: '{{contact.phone}}' } } } }),
    ],
  ])('that cannot be filled is refused at %s', async (field, input) => {
    const { team, agentId } = await setUpAgent();

    expect(await team.problems(api.CreateTriggerDocument, { agentId, input })).toEqual([
      `INVALID input.${field}`,
    ]);
  });

  it('is refused in a secret header', async () => {
    const credentials = { headers: { Authorization: 'Bearer {{token}}' } };
    const input = { type: 'WEBHOOK', name: 'Loja', config: { baseUrl: url }, credentials };

    expect(await (await newWorkspace()).problems(api.CreateIntegrationDocument, { input })).toEqual(
      ['INVALID input.credentials.headers.Authorization'],
    );
  });
});

describe('a stored trigger whose placeholder cannot be filled', () => {
  async function startStored(body) {
    const service = await startService();
    const chat = await startActingChat({
      triggers: [webhook('chamar', { url: service.url }, { parameters })],
    });
    const config = { url: service.url, body };
    await sql('update agent_trigger set action = ? where agent_id = ?', [
      JSON.stringify({ type: 'WEBHOOK', subtype: null, config, integrationId: null }),
      chat.agentId,
    ]);
    return { chat, service };
  }

  it.each([{ a: '{{nº do pedido}}' }, { '{{numero}}': 1 }, { a: '{{numero}' }])(
    'loads with a warning, and sends nothing: %j',
    async (body) => {
      const { chat, service } = await startStored(body);
      await callIn(chat, 'chamar', { numero: '7' });

      expect(service.requests).toEqual([]);
      expect(await chat.runs()).toMatchObject([{ status: 'REFUSED' }]);
      const { triggers } = await chat.team.get(api.AgentDocument, { id: chat.agentId });
      expect(triggers[0].warnings).toEqual([expect.stringContaining('{{')]);
    },
  );

  it('still runs when the model gives the argument that no parameter lists', async () => {
    const { chat, service } = await startStored({ a: '{{código}}' });
    await callIn(chat, 'chamar', { código: '7' });

    expect(service.requests).toMatchObject([{ body: { a: '7' } }]);
  });
});
