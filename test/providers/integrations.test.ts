import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { startApp } from '../../src/app/app.js';
import { PROVIDER_TYPES } from '../../src/integrations/model-providers.js';
import { readConfig } from '../../src/platform/config.js';
import { PRESETS } from '../../src/platform/model/providers/presets.js';
import { addIntegration } from '../support/actions.js';
import { HOLDING_MESSAGE, startChat } from '../support/chat.js';
import { Client } from '../support/client.js';
import * as api from '../support/generated/graphql.js';
import { calls, errs, hears, modelSettings, says, voiceNote } from '../support/model.js';
import { storageSettings } from '../support/server.js';
import { bookingTrigger, startService } from '../support/service.js';
import { DIALECTS, startNumber } from '../support/whatsapp/number.js';
import { newAgent, newWorkspace } from '../support/workspace.js';
import { approves, chatOn, connect, objects, startProvider } from './support.js';

const PROVIDER_FIELDS = ['providerId', 'judgeProviderId', 'fallbackProviderId'];
const GREETING = { body: { choices: [{ message: { content: 'Olá!' }, finish_reason: 'stop' }] } };
const JSON_GREETING = { ...GREETING, headers: { 'content-type': 'application/json' } };

/** Who plays each preset, and a model for those that name none. */
const PLAYED = {
  OPENAI: ['openai'],
  GEMINI: ['gemini'],
  ANTHROPIC: ['anthropic'],
  GROQ: ['groq'],
  DEEPSEEK: ['deepseek'],
  OPENROUTER: ['openrouter'],
  AZURE_OPENAI: ['azure', 'gpt-4.1'],
  OLLAMA: ['ollama', 'llama3.2'],
  OPENAI_COMPATIBLE: ['mistral', 'mistral-small-latest'],
};

async function chatThrough(type, config, credentials) {
  const team = await newWorkspace();
  const providerId = await addIntegration(team, type, config, credentials);
  return startChat({ team, log: ['OUTPUT_LENGTH'], agent: { providerId, model: null } });
}

it.each(PROVIDER_TYPES)('%s plays a turn with a trigger and a judged check', async (type) => {
  const [provider, model] = PLAYED[type];
  const service = await startService();
  const server = await startProvider(provider, {
    model: [calls('agendar', { hora: '9h' }), says('Reservado, com brinde!'), says('Reservado.')],
    judge: [objects, approves],
  });
  const team = await newWorkspace();
  const chat = await startChat({
    team,
    agent: { providerId: await connect(team, server, { model }, type), model: null },
    enforce: ['OUTPUT_BREAKS_RULE'],
    triggers: [bookingTrigger(service)],
  });

  expect(await chat.contactSays('Reserve às 9h')).toEqual(['Reservado.']);

  expect(await chat.reviews()).toMatchObject([
    { outcome: 'RERUN', error: null },
    { outcome: 'PASSED', error: null },
  ]);
  expect(service.requests).toHaveLength(1);
  expect(server.requests[0].model).toBe(model ?? PRESETS[type].model);
});

describe("a workspace's provider", () => {
  it.each([
    ['its own key', 'OPENAI', { apiKey: 'sk-do-cliente' }, 'Bearer sk-do-cliente'],
    ['no key when it has none', 'OLLAMA', {}, 'Bearer none'],
  ])("gets %s, and nothing of the environment's", async (_what, type, credentials, bearer) => {
    const { OPENAI_API_KEY: serverKey } = await modelSettings();
    for (const name of ['API_KEY', 'ADMIN_KEY', 'ORG_ID', 'PROJECT_ID']) {
      vi.stubEnv(`OPENAI_${name}`, serverKey);
    }
    onTestFinished(() => void vi.unstubAllEnvs());
    const service = await startService(JSON_GREETING);
    const chat = await chatThrough(type, { baseUrl: service.url, model: 'modelo' }, credentials);

    expect(await chat.contactSays('Oi')).toEqual(['Olá!']);

    expect(service.requests).toMatchObject([{ headers: { authorization: bearer } }]);
    expect(JSON.stringify(service.requests)).not.toContain(serverKey);
  });

  it('serves no agent that does not name it, while the environment has one', async () => {
    const team = await newWorkspace();
    await connect(team, await startProvider('openai', { judge: [] }));
    const chat = await startChat({ team, model: [says('Olá!')] });

    expect(await chat.contactSays('Oi')).toEqual(['Olá!']);
  });

  it('takes the whole endpoint for its address', async () => {
    const service = await startService(JSON_GREETING);
    const config = { baseUrl: `${service.url}/v1/chat/completions` };
    const chat = await chatThrough('OPENAI', config, { apiKey: 'sk-do-cliente' });

    await chat.contactSays('Oi');

    expect(service.requests).toMatchObject([{ url: '/v1/chat/completions' }]);
  });

  it('is the default where the server has none, and is refused at an unlisted loopback address', async () => {
    const app = await startApp(readConfig(await storageSettings()));
    onTestFinished(() => app.close());
    const service = await startService(JSON_GREETING);
    const team = new Client(app.url, app.newAdminKey);
    await addIntegration(team, 'OLLAMA', { baseUrl: service.url, model: 'modelo' }, {});
    const chat = await startChat({ team, agent: { model: null } });

    expect(await chat.contactSays('Oi')).toEqual([HOLDING_MESSAGE]);
    expect((await chat.state()).handoff.detail).toContain('CRIVO_ALLOWED_HOSTS');
    expect(service.requests).toEqual([]);
  });

  it('is not followed when it redirects', async () => {
    const elsewhere = await startService(JSON_GREETING);
    const service = await startService({ status: 307, headers: { location: elsewhere.url } });
    const chat = await chatThrough('OPENAI', { baseUrl: service.url }, { apiKey: 'sk-do-cliente' });

    expect(await chat.contactSays('Oi')).toEqual([HOLDING_MESSAGE]);
    expect(elsewhere.requests).toEqual([]);
  });

  it('uses a new key from the next turn on', async () => {
    const server = await startProvider('openai', { model: [says('Olá!')] });
    const team = await newWorkspace();
    const id = await connect(team, { ...server, apiKey: 'sk-vencida' });
    const chat = await startChat({ team, agent: { providerId: id, model: null } });
    expect(await chat.contactSays('Oi')).toEqual([HOLDING_MESSAGE]);

    const input = { credentials: { apiKey: server.apiKey } };
    await team.change(api.UpdateIntegrationDocument, { id, input });

    expect(await (await chat.another()).contactSays('Oi')).toEqual(['Olá!']);
  });

  it.each(PROVIDER_FIELDS)("cannot be another workspace's %s", async (field) => {
    const id = await connect(await newWorkspace(), await startProvider('openai'));
    const team = await newWorkspace();
    const create = { input: { name: 'Outro', instructions: 'Atenda.', [field]: id } };
    const update = { id: await newAgent(team), input: { [field]: id } };

    const refusal = [`NOT_FOUND input.${field}`];
    expect(await team.problems(api.CreateAgentDocument, create)).toEqual(refusal);
    expect(await team.problems(api.UpdateAgentDocument, update)).toEqual(refusal);
  });

  it.each(PROVIDER_FIELDS)("cannot be deleted while it is an agent's %s", async (field) => {
    const team = await newWorkspace();
    const id = await connect(team, await startProvider('openai'));
    const agentId = await newAgent(team, { [field]: id });

    expect(await team.problems(api.DeleteIntegrationDocument, { id })).toEqual(['CONFLICT id']);

    await team.change(api.UpdateAgentDocument, { id: agentId, input: { [field]: null } });
    await team.change(api.DeleteIntegrationDocument, { id });
  });
});

describe("an agent's choices", () => {
  const wireOf = (requests) => requests.map((each) => [each.model, each.reasoning_effort]);
  const judged = { enforce: ['OUTPUT_BREAKS_RULE'], model: [says('Olá!')], judge: [approves] };

  it("default to the model's own effort, and to a low one for the judge", async () => {
    const { chat, server } = await chatOn('openai', judged);

    await chat.contactSays('Oi');

    expect(wireOf(server.requests)).toEqual([['modelo', undefined]]);
    expect(wireOf(server.judgeRequests)).toEqual([['modelo', 'low']]);
  });

  it('reach each of three providers', async () => {
    const first = await startProvider('openai', { model: [errs(404)], judge: [] });
    const bench = await startProvider('gemini', { judge: [approves] });
    const spare = await startProvider('openrouter', { model: [says('Olá!')], judge: [] });
    const team = await newWorkspace();
    const agent = {
      providerId: await connect(team, first),
      model: 'redator',
      reasoningEffort: 'HIGH',
      judgeProviderId: await connect(team, bench),
      judgeModel: 'juiz',
      judgeReasoningEffort: 'MEDIUM',
      fallbackProviderId: await connect(team, spare),
      fallbackModel: 'reserva',
    };
    const chat = await startChat({ team, agent, enforce: judged.enforce });

    expect(await chat.contactSays('Oi')).toEqual(['Olá!']);

    expect(wireOf([...first.requests, ...spare.requests, ...bench.judgeRequests])).toEqual([
      ['redator', 'high'],
      ['reserva', 'high'],
      ['juiz', 'medium'],
    ]);
  });

  it.each([
    ['openai', 'gpt-5.1', 'XHIGH', 'high'],
    ['gemini', 'gemini-flash-latest', 'NONE', 'low'],
    ['openai', 'gpt-4.1', 'HIGH', undefined],
    ['ollama', 'llama3.2', 'LOW', undefined],
  ])('give %s %s the nearest effort to %s', async (provider, name, effort, sent) => {
    const agent = { reasoningEffort: effort, judgeReasoningEffort: effort };
    const { chat, server } = await chatOn(provider, { ...judged, name, agent });

    expect(await chat.contactSays('Oi')).toEqual(['Olá!']);

    expect(wireOf([...server.requests, ...server.judgeRequests])).toEqual([
      [name, sent],
      [name, sent],
    ]);
    expect(server.judgeRequests[0].response_format.type).toBe('json_schema');
  });
});

it.each([
  ['OPENAI', 'openai', 'gpt-transcribe'],
  ['GROQ', 'groq', 'whisper-large-v3-turbo'],
])('%s hears a voice note as Portuguese', async (type, provider, model) => {
  const transcribe = vi.fn(() => hears('Quero um banho'));
  const server = await startProvider(provider, { transcribe });
  const team = await newWorkspace();
  await connect(team, server, {}, type);
  const number = await startNumber(DIALECTS[0], { team, model: [says('Claro.')] });

  await number.contactSays(voiceNote(hears('O provedor do ambiente ouviu.')));

  expect(await number.transcript()).toEqual(['CONTACT: Quero um banho', 'AGENT: Claro.']);
  expect(transcribe.mock.calls).toMatchObject([[{ model, languages: ['pt'] }]]);
});

it("reads a provider's reply in the charset that it declares", async () => {
  const service = await startService({
    headers: { 'content-type': 'application/json; charset=ISO-8859-1' },
    body: Buffer.from(JSON.stringify(GREETING.body), 'latin1'),
  });
  const chat = await chatThrough('OPENAI_COMPATIBLE', { baseUrl: service.url, model: 'm' }, {});

  expect(await chat.contactSays('Oi')).toEqual(['Olá!']);
});
