import { describe, expect, it } from 'vitest';
import { addIntegration } from '../support/actions.js';
import { setUpAgent, startChat } from '../support/chat.js';
import * as api from '../support/generated/graphql.js';
import { says, systemOf, toolsOf } from '../support/model.js';
import { webhook } from '../support/service.js';
import { newAgent, newKey, newWorkspace } from '../support/workspace.js';

const baseUrl = 'https://loja.example';
const lookup = (name) => webhook(name, { url: `${baseUrl}/${name}` });

const VERSIONS = `query ($agentId: ID!, $first: Int, $after: String) {
  agentVersions(agentId: $agentId, first: $first, after: $after) {
    nodes {
      id number publishedBy copyOf document
      differences { action subject subjectId subjectName changes { field from to isSecret } }
    }
    pageInfo { hasNextPage endCursor }
  }
}`;
const ROLL_BACK = `mutation ($agentId: ID!, $versionId: ID!) {
  agentRollBack(agentId: $agentId, versionId: $versionId) {
    agent { name version { number } }
    userErrors { code field message }
  }
}`;

function historyOf({ team, agentId }) {
  const versions = async () => (await team.get(VERSIONS, { agentId })).nodes;
  const read = (fields) => team.get(`{ agent(id: "${agentId}") { ${fields} } }`);
  return {
    versions,
    read,
    latest: async () => (await versions())[0],
    trigger: async () =>
      (await read('triggers { id warnings action { integrationId } }')).triggers[0],
    update: (input) => team.change(api.UpdateAgentDocument, { id: agentId, input }),
    rollBack: ({ id }) => team.change(ROLL_BACK, { agentId, versionId: id }),
    connect: () => addIntegration(team, 'WEBHOOK', { baseUrl }, { headers: { Key: 'a' } }),
    disconnect: (id) => team.change(api.DeleteIntegrationDocument, { id }),
  };
}

it('names who published what, newest first and in pages', async () => {
  const { team, agentId } = await setUpAgent({ triggers: [lookup('consultar')] });
  const history = historyOf({ team, agentId });
  const { id } = await history.trigger();
  const colleague = await newKey(team, ['AGENTS_MANAGE'], { name: 'Agência' });
  await colleague.change(api.UpdateAgentDocument, { id: agentId, input: { maxInteractions: 7 } });
  await team.change(api.UpdateTriggerDocument, { id, input: { action: lookup('outro').action } });
  await team.change(api.SaveGuardrailsDocument, {
    agentId,
    input: [{ kind: 'OUTPUT_PHONE', action: 'LOG' }],
  });

  const all = await history.versions();
  const [guardrail, trigger, settings] = all;

  expect(guardrail.differences).toMatchObject([
    { subject: 'GUARDRAIL', subjectId: 'OUTPUT_PHONE', changes: [{ field: 'enabled', to: true }] },
  ]);
  expect(trigger.differences).toMatchObject([
    {
      action: 'UPDATED',
      subjectId: id,
      changes: [{ field: 'action.config', to: null, isSecret: true }],
    },
  ]);
  expect(settings).toMatchObject({
    publishedBy: 'Agência',
    differences: [{ subject: 'AGENT', changes: [{ field: 'maxInteractions', from: 2, to: 7 }] }],
  });
  expect(all.at(-1)).toMatchObject({ number: 1, differences: [] });
  const first = await team.get(VERSIONS, { agentId, first: 2 });
  const rest = await team.get(VERSIONS, { agentId, after: first.pageInfo.endCursor });
  expect([...first.nodes, ...rest.nodes]).toEqual(all);
});

it("gives a document that the agent's own inputs take", async () => {
  const rules = [{ when: 'Pede um humano', route: 'TEAM' }];
  const source = await setUpAgent({
    triggers: [lookup('consultar')],
    enforce: ['OUTPUT_PHONE'],
    rules,
  });
  const { team } = source;
  const { document } = await historyOf(source).latest();
  const { triggers, guardrails, preDecision, ...input } = document;

  const agentId = (await team.change(api.CreateAgentDocument, { input })).agent.id;
  await team.change(api.CreateTriggerDocument, { agentId, input: triggers[0] });
  await team.change(api.SaveGuardrailsDocument, { agentId, input: guardrails });
  await team.change(api.SavePreDecisionDocument, { agentId, input: preDecision });

  expect((await historyOf({ team, agentId }).latest()).document).toEqual(document);
});

describe('a rollback', () => {
  it('publishes a copy that the next turn runs, and each review names its version', async () => {
    const chat = await startChat({
      agent: { instructions: 'Abrimos às nove.' },
      triggers: [lookup('consultar')],
      enforce: ['OUTPUT_PHONE'],
      model: () => says('Olá.'),
    });
    const { team, agentId } = chat;
    const history = historyOf(chat);
    const good = await history.latest();
    const { id } = await history.trigger();
    await history.update({ name: 'Outro', instructions: 'Abrimos ao meio-dia.' });
    await team.change(api.DeleteTriggerDocument, { id });
    await team.change(api.CreateTriggerDocument, { agentId, input: lookup('cobrar') });
    await chat.contactSays('Oi');

    const { agent } = await history.rollBack(good);
    await chat.contactSays('Oi de novo');

    expect(agent).toEqual({ name: good.document.name, version: { number: good.number + 4 } });
    expect(await history.latest()).toMatchObject({ copyOf: good.number, document: good.document });
    expect((await history.trigger()).id).toBe(id);
    expect(systemOf(chat.model.requests[1])).toContain('Abrimos às nove.');
    expect(toolsOf(chat.model.requests[1])).toEqual(['consultar']);
    const reviews = await team.get('{ reviews { nodes { agentVersion { number } } } }');
    expect(reviews.nodes.map(({ agentVersion }) => agentVersion.number - good.number)).toEqual([
      4, 3,
    ]);
    const trail = await team.get('{ auditEntries(first: 3) { nodes { action subjectName } } }');
    expect(trail.nodes).toEqual([
      { action: 'DELETED', subjectName: 'cobrar' },
      { action: 'CREATED', subjectName: 'consultar' },
      { action: 'UPDATED', subjectName: good.document.name },
    ]);
  });

  it('that is repeated makes no other version', async () => {
    const history = historyOf(await setUpAgent({ triggers: [lookup('consultar')] }));
    const early = await history.latest();
    await history.connect();
    await history.update({ maxInteractions: 7 });

    expect(await history.rollBack(early)).toEqual(await history.rollBack(early));
  });

  it('keeps the integration that a trigger has taken, or that replaced its own', async () => {
    const agent = await setUpAgent({ triggers: [lookup('consultar')] });
    const history = historyOf(agent);
    const withNone = await history.latest();
    const first = await history.connect();
    const withFirst = await history.latest();
    await history.disconnect(first);
    const integrationId = await history.connect();
    const input = {
      description: 'Outra.',
      action: { ...lookup('consultar').action, integrationId },
    };

    for (const version of [withFirst, withNone]) {
      await agent.team.change(api.UpdateTriggerDocument, {
        id: (await history.trigger()).id,
        input,
      });
      await history.rollBack(version);

      expect((await history.latest()).document.triggers).toMatchObject([
        { description: version.document.triggers[0].description, action: { integrationId } },
      ]);
    }
  });

  it("gives a trigger whose integration is gone nobody else's", async () => {
    const agent = await setUpAgent({ triggers: [lookup('consultar')] });
    const history = historyOf(agent);
    const own = await history.connect();
    const version = await history.latest();
    await history.connect();
    const { id } = await history.trigger();
    await agent.team.change(api.DeleteTriggerDocument, { id });
    await history.disconnect(own);

    await history.rollBack(version);
    await agent.team.change(api.UpdateTriggerDocument, {
      id,
      input: { action: lookup('consultar').action },
    });

    expect(await history.trigger()).toMatchObject({
      action: { integrationId: own },
      warnings: [expect.stringContaining('is missing')],
    });
  });

  it('lets a restored trigger take the integration that replaced its own', async () => {
    const agent = await setUpAgent({ triggers: [lookup('consultar')] });
    const history = historyOf(agent);
    const own = await history.connect();
    const version = await history.latest();
    const { id } = await history.trigger();
    await agent.team.change(api.DeleteTriggerDocument, { id });
    await history.disconnect(own);
    const integrationId = await history.connect();

    await history.rollBack(version);
    const input = { action: lookup('consultar').action };
    await agent.team.change(api.UpdateTriggerDocument, { id, input });

    expect((await history.trigger()).action).toEqual({ integrationId });
  });

  it('makes no version for a guardrail that was switched on and off again', async () => {
    const { team, agentId } = await setUpAgent();
    const history = historyOf({ team, agentId });
    const early = await history.latest();
    for (const enabled of [true, false]) {
      const input = [{ kind: 'OUTPUT_PHONE', action: 'LOG', enabled }];
      await team.change(api.SaveGuardrailsDocument, { agentId, input });
    }

    expect((await history.rollBack(early)).agent.version.number).toBe(early.number + 2);
  });

  it("keeps today's models when the version's provider is gone", async () => {
    const agent = await setUpAgent();
    const history = historyOf(agent);
    const config = { baseUrl: 'http://127.0.0.1:9/v1', model: 'm' };
    const id = await addIntegration(agent.team, 'OPENAI_COMPATIBLE', config, { apiKey: 'a' });
    await history.update({ judgeProviderId: id, judgeModel: 'antigo', maxInteractions: 3 });
    const version = await history.latest();
    await history.update({ judgeProviderId: null, judgeModel: 'novo', maxInteractions: 4 });
    await history.disconnect(id);

    await history.rollBack(version);

    expect(await history.read('judgeProviderId judgeModel maxInteractions')).toEqual({
      judgeProviderId: null,
      judgeModel: 'novo',
      maxInteractions: 3,
    });
  });
});

it("is only for those who manage the agent, and only to that agent's versions", async () => {
  const { team, agentId } = await setUpAgent();
  const versionId = (await historyOf({ team, agentId }).latest()).id;
  const reader = await newKey(team, ['CONVERSATIONS_READ']);
  const stranger = await newWorkspace();
  const otherId = await newAgent(team);
  const published = (fields) => `{ agent(id: "${agentId}") { version { ${fields} } } }`;

  expect(await reader.get(published('id'))).toEqual({ version: { id: versionId } });
  expect(await reader.errorCode(published('publishedBy'))).toBe('FORBIDDEN');
  expect(await reader.errorCode(published('document'))).toBe('FORBIDDEN');
  expect(await reader.errorCode(published('differences { action }'))).toBe('FORBIDDEN');
  expect(await reader.errorCode(VERSIONS, { agentId })).toBe('FORBIDDEN');
  expect(await reader.errorCode(ROLL_BACK, { agentId, versionId })).toBe('FORBIDDEN');
  expect(await stranger.errorCode(VERSIONS, { agentId })).toBe('BAD_USER_INPUT');
  expect(await stranger.problems(ROLL_BACK, { agentId, versionId })).toEqual(['NOT_FOUND agentId']);
  expect(await team.problems(ROLL_BACK, { agentId: otherId, versionId })).toEqual([
    'NOT_FOUND versionId',
  ]);
});
