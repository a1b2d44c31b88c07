import { describe, expect, it } from 'vitest';
import * as api from '../support/generated/graphql.js';
import { webhook } from '../support/service.js';
import { newAgent, newWorkspace } from '../support/workspace.js';

const URL = 'https://loja.example/pedidos';
const trigger = (name, fields) => webhook(name, { url: URL }, fields);

async function setUp() {
  const admin = await newWorkspace();
  const agentId = await newAgent(admin);
  const read = () => admin.get(api.AgentDocument, { id: agentId });
  const create = (input) => admin.change(api.CreateTriggerDocument, { agentId, input });
  return { admin, agentId, read, create };
}

describe('triggers', () => {
  it('are created, changed and deleted', async () => {
    const { admin, read, create } = await setUp();
    const { id } = (await create(trigger('um', { responseDirective: 'Seja breve.' }))).trigger;

    const input = { name: 'dois', responseDirective: null };
    expect((await admin.change(api.UpdateTriggerDocument, { id, input })).trigger).toEqual({
      name: 'dois',
      description: 'Use quando o contato pedir.',
      responseDirective: null,
    });
    await admin.change(api.DeleteTriggerDocument, { id });
    expect((await read()).triggers).toEqual([]);
  });

  it('have unique names, even when two are created at once', async () => {
    const { admin, agentId } = await setUp();
    const create = () =>
      admin.problems(api.CreateTriggerDocument, { agentId, input: trigger('um') });

    expect((await Promise.all([create(), create()])).flat()).toEqual(['CONFLICT input.name']);
  });

  it('count a description as a person does', async () => {
    const { create } = await setUp();
    const description = 'Use quando ' + 'e\u0301👩‍👩‍👧👍🏽'.repeat(113);

    expect((await create(trigger('um', { description }))).trigger.warnings).toEqual([]);
  });

  it('warn of a description with no "when", and of a parameter that the action cannot find', async () => {
    const { create } = await setUp();
    const fields = { description: 'Pedidos.', parameters: { properties: { numero: {} } } };

    expect(
      (await create(webhook('um', { url: `${URL}/{{id}}` }, fields))).trigger.warnings,
    ).toEqual([expect.stringContaining('needs "id"'), expect.stringContaining('never says when')]);
  });
});

describe('a trigger document', () => {
  it('replaces triggers of the same name, and leaves the others', async () => {
    const { admin, agentId, create } = await setUp();
    await create(trigger('fica'));
    await create(trigger('muda'));

    const document = { triggers: [trigger('muda', { description: 'Nova.' }), trigger('entra')] };
    const { agent } = await admin.change(api.ImportTriggersDocument, { agentId, document });

    expect(agent.triggers).toMatchObject([
      { name: 'fica' },
      { name: 'muda', description: 'Nova.' },
      { name: 'entra' },
    ]);
  });

  it('exports as it imports', async () => {
    const [from, to] = [await setUp(), await setUp()];
    const parameters = { properties: { b: { type: 'string' }, a: { type: 'integer' } } };
    await from.create(trigger('um', { parameters, interpretResponse: false, copilotOnly: true }));
    const document = (await from.read()).triggersDocument;

    await to.admin.change(api.ImportTriggersDocument, { agentId: to.agentId, document });

    expect(document.triggers).toMatchObject([{ parameters, copilotOnly: true }]);
    expect(JSON.stringify((await to.read()).triggersDocument)).toBe(JSON.stringify(document));
  });

  it("is taken as a saved file's text, byte-order mark included", async () => {
    const { admin, agentId } = await setUp();
    const text = JSON.stringify({ triggers: [trigger('um')] }, null, 2).replaceAll('\n', '\r\n');
    const document = `\uFEFF${text}`;

    const { agent } = await admin.change(api.ImportTriggersDocument, { agentId, document });
    expect(agent.triggers).toMatchObject([{ name: 'um' }]);
  });

  it('that is not JSON is refused with the place of the fault', async () => {
    const { admin, agentId } = await setUp();
    const document = '{"triggers": [],}';

    const { userErrors } = await admin.get(api.ImportTriggersDocument, { agentId, document });
    expect(userErrors[0].message).toMatch(/Not valid JSON.*position 16/);
  });

  it('imports nothing when any trigger is bad, and names each with its field', async () => {
    const { admin, agentId, read } = await setUp();
    const triggers = [
      trigger('bom'),
      trigger('longo', { description: 'x'.repeat(351) }),
      webhook('sem_url', {}),
    ];

    const { userErrors } = await admin.get(api.ImportTriggersDocument, {
      agentId,
      document: { triggers },
    });
    expect(userErrors.map(({ message }) => message)).toEqual([
      expect.stringMatching(/"longo".*triggers\.1\.description/),
      expect.stringMatching(/"sem_url".*triggers\.2\.action\.config\.url/),
    ]);
    expect((await read()).triggers).toEqual([]);
  });

  it('cannot take an agent past 128 triggers', async () => {
    const { admin, agentId, create } = await setUp();
    await create(trigger('primeiro'));
    const triggers = Array.from({ length: 128 }, (_item, index) => trigger(`t${index}`));

    expect(
      await admin.problems(api.ImportTriggersDocument, { agentId, document: { triggers } }),
    ).toEqual(['LIMIT_EXCEEDED document.triggers']);
  });
});
