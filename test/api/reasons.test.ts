import { describe, expect, it } from 'vitest';
import { post, setUpExternal } from '../support/external.js';
import { documentInput } from '../support/knowledge.js';
import { webhook } from '../support/service.js';
import { newAgent, newWorkspace } from '../support/workspace.js';

const ERRORS = '{ userErrors { code field message reason params } }';
const URL = 'https://loja.example/pedidos';

async function userErrors(client, mutation, variables?) {
  return (await client.get(mutation, variables)).userErrors;
}

describe('a user error has a reason and params', () => {
  it('for a limit, a missing row and a check that Zod has built in', async () => {
    const team = await newWorkspace();
    const create = `mutation ($input: AgentCreateInput!) { agentCreate(input: $input) ${ERRORS} }`;
    const input = { name: 'Ana', instructions: 'x'.repeat(100_001), maxInteractions: 11 };
    const remove = `mutation { agentDelete(id: "${crypto.randomUUID()}") ${ERRORS} }`;

    expect(await userErrors(team, create, { input })).toEqual([
      {
        code: 'LIMIT_EXCEEDED',
        field: ['input', 'instructions'],
        message: 'input.instructions: Must have at most 100,000 characters.',
        reason: 'TEXT_TOO_LONG',
        params: { max: 100_000 },
      },
      {
        code: 'INVALID',
        field: ['input', 'maxInteractions'],
        message: 'input.maxInteractions: Too big: expected number to be <=10.',
        reason: 'NUMBER_TOO_BIG',
        params: { max: 10 },
      },
    ]);
    expect(await userErrors(team, remove)).toEqual([
      {
        code: 'NOT_FOUND',
        field: ['id'],
        message: 'id: No such agent.',
        reason: 'AGENT_NOT_FOUND',
        params: {},
      },
    ]);
  });

  it("with the trigger's name, in an imported file", async () => {
    const team = await newWorkspace();
    const agentId = await newAgent(team);
    const document = { triggers: [webhook('pedido', { url: `${URL}/{{contact.nada}}` })] };
    const mutation = `mutation ($agentId: ID!, $document: JSON!) {
      triggersImport(agentId: $agentId, document: $document) ${ERRORS} }`;

    expect(await userErrors(team, mutation, { agentId, document })).toMatchObject([
      {
        message:
          'Trigger "pedido", document.triggers.0.action.config.url: The placeholder {{contact.nada}} names nothing.',
        reason: 'PLACEHOLDER_UNKNOWN',
        params: { trigger: 'pedido', name: 'contact.nada' },
      },
    ]);
  });

  it('with the line and the column, in a spreadsheet', async () => {
    const csv = `nome;preço\nCafé;caro\n${'n'.repeat(201)};1,00`;
    const mutation = `mutation ($csv: String!) { productsImport(csv: $csv) ${ERRORS} }`;

    expect(await userErrors(await newWorkspace(), mutation, { csv })).toMatchObject([
      { reason: 'PRICE_INVALID', params: { line: 2, cell: 'caro' } },
      {
        message: 'csv: Line 3: name: Must have at most 200 characters.',
        reason: 'TEXT_TOO_LONG',
        params: { line: 3, column: 'name', max: 200 },
      },
    ]);
  });

  it('from the process that reads documents', async () => {
    const file = documentInput('Manual', Buffer.from('não é um PDF'), { format: 'PDF' });
    const mutation = `mutation ($input: DocumentImportInput!) { documentImport(input: $input) ${ERRORS} }`;

    const [{ message, reason, params }] = await userErrors(await newWorkspace(), mutation, file);

    expect(reason).toBe('PDF_DAMAGED');
    expect(message).toBe(`input.base64: The file is damaged, or is not a PDF: ${params.detail}`);
  });

  it('that name a secret header, and never its value', async () => {
    const mutation = `mutation ($input: IntegrationCreateInput!) { integrationCreate(input: $input) ${ERRORS} }`;
    const team = await newWorkspace();
    const refuse = (value) => {
      const credentials = { headers: { 'X-Key': value } };
      const input = { type: 'WEBHOOK', name: 'Loja', config: { baseUrl: URL }, credentials };
      return userErrors(team, mutation, { input });
    };

    const errors = [...(await refuse('segredo {{a}}')), ...(await refuse('segredo é'))];

    expect(errors.map(({ reason, params }) => [reason, params])).toEqual([
      ['PLACEHOLDER_IN_SECRET', { name: 'X-Key' }],
      ['HEADER_VALUE_INVALID', {}],
    ]);
  });

  it("in a query's BAD_USER_INPUT", async () => {
    const { errors } = await (await newWorkspace()).send('{ agents(first: 201) { nodes { id } } }');

    expect(errors[0].extensions).toMatchObject({
      code: 'BAD_USER_INPUT',
      userErrors: [{ reason: 'PAGE_TOO_LARGE', params: { max: 200 } }],
    });
  });

  it('in a REST answer', async () => {
    const { key } = await setUpExternal();
    const body = { contactId: '7', message: 'Oi', reply: 'a'.repeat(65_537) };

    expect((await post(key, '/v1/reviews', body)).errors[0].extensions).toEqual({
      code: 'LIMIT_EXCEEDED',
      field: ['reply'],
      reason: 'TEXT_TOO_LONG',
      params: { max: 65_536 },
    });
  });
});
