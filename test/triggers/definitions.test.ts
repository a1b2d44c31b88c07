import { describe, expect, it } from 'vitest';
import * as api from '../support/generated/graphql.js';
import { sql } from '../support/server.js';
import { builtIn, webhook } from '../support/service.js';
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

    expect((await create(builtIn('NATIVE', 'SEND_TEXT', fields))).trigger.warnings).toEqual([
      expect.stringContaining('needs "text"'),
      expect.stringContaining('never says when'),
    ]);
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

  it('keeps the id of a trigger that it replaces, and audits each change', async () => {
    const { admin, agentId, create, read } = await setUp();
    const { id } = (await create(trigger('muda'))).trigger;
    const parameters = { properties: { a: { description: 'x'.repeat(3_000) } } };
    const triggers = [trigger('muda', { description: 'Nova.', parameters }), trigger('entra')];

    await admin.change(api.ImportTriggersDocument, { agentId, document: { triggers } });

    const [replaced, added] = (await read()).triggers;
    expect(replaced.id).toBe(id);
    const entries = await sql(
      `select action, subject_id as id, changes from audit_entry
       where agent_id = ? and subject = 'TRIGGER' order by audit_entry.id offset 1`,
      [agentId],
    );
    expect(entries).toMatchObject([
      { action: 'UPDATED', id },
      { action: 'CREATED', id: added.id },
    ]);
    expect(entries[0].changes).toEqual([
      { field: 'description', from: 'Use quando o contato pedir.', to: 'Nova.' },
      { field: 'parameters' },
    ]);
  });

  it.each([32, 33, 128])('of %i triggers is read back whole, in its order', async (length) => {
    const { admin, agentId } = await setUp();
    const names = Array.from({ length }, (_item, index) => `t${length - index}`);
    const document = { triggers: names.map((name) => trigger(name)) };

    const { agent } = await admin.change(api.ImportTriggersDocument, { agentId, document });
    expect(agent.triggers.map(({ name }) => name)).toEqual(names);
  });

  it('is stored whole when two arrive at once', async () => {
    const { admin, agentId, read } = await setUp();
    const save = (description) => {
      const triggers = Array.from({ length: 20 }, (_, n) => trigger(`t${n}`, { description }));
      return admin.change(api.ImportTriggersDocument, { agentId, document: { triggers } });
    };

    await Promise.all([save('Uma.'), save('Outra.')]);

    const { triggers } = await read();
    expect(triggers).toHaveLength(20);
    expect(new Set(triggers.map(({ description }) => description)).size).toBe(1);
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
    const { id } = await admin.get('{ workspace { id } }');
    expect(await sql('select name from agent_trigger where workspace_id = ?', [id])).toEqual([
      { name: 'primeiro' },
    ]);
  });
});
