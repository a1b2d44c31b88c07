import { randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { Chat, setUpAgent } from '../support/chat.js';
import { Client } from '../support/client.js';
import * as api from '../support/generated/graphql.js';
import { costing, says } from '../support/model.js';
import { serveProgram } from '../support/program.js';
import { newAddress, RemoteClient } from '../support/remote-client.js';
import { serverSettings, sql } from '../support/server.js';
import { evolutionDialect } from '../support/whatsapp/evolution/index.js';
import { startNumber } from '../support/whatsapp/number.js';
import { newAgent, newKey, newWorkspace } from '../support/workspace.js';

const SITE = 'https://loja.example';
const NO_WEBCHAT = ['NOT_FOUND agentId'];

async function openWebchat({ allowedOrigins = [SITE], ...options } = {}) {
  const { team, agentId, model } = await setUpAgent(options);
  const save = (input) => team.change(api.SaveWebchatDocument, { agentId, input });
  await save({ enabled: true, allowedOrigins });
  const pageWith = (headers) => new RemoteClient(team.url, { origin: SITE, ...headers });
  const page = pageWith({});

  async function visit(visitor?, from = page) {
    const started = await from.change(api.StartWebchatDocument, { agentId, visitor });
    const contact = from.withSecret(started.contactToken);
    return new Chat(team, contact, agentId, started.conversation.id, model);
  }
  return { team, agentId, page, pageWith, save, visit };
}

/** With the team in the conversation, its messages start no turn. */
async function withTeam(chat) {
  await chat.setStatus('TEAM');
  return chat;
}

function trySending({ contact, id }, input = {}) {
  return contact.send(api.SendMessageDocument, {
    conversationId: id,
    input: { text: 'Oi', ...input },
  });
}

function refusal(limit) {
  const extensions = { code: 'RATE_LIMITED', retryAfterSeconds: expect.any(Number) };
  return { status: 429, errors: [{ message: expect.stringContaining(limit), extensions }] };
}

describe('a webchat', () => {
  it('is off until it is turned on, and looks like an unknown agent', async () => {
    const { team, agentId } = await setUpAgent();
    const page = new RemoteClient(team.url, { origin: SITE });

    expect((await team.get(api.AgentWebchatDocument, { id: agentId })).webchat).toEqual({
      enabled: false,
      allowedOrigins: [],
    });
    await team.change(api.SaveWebchatDocument, { agentId, input: { allowedOrigins: [SITE] } });

    for (const variables of [{ agentId }, { agentId: randomUUID() }]) {
      expect(await page.get(api.WebchatInfoDocument, variables)).toBeNull();
      expect(await page.problems(api.StartWebchatDocument, variables)).toEqual(NO_WEBCHAT);
      expect(await page.errorCode(api.StartConversationDocument, variables)).toBe(
        'UNAUTHENTICATED',
      );
    }
    expect((await team.get(api.ConversationsDocument)).nodes).toEqual([]);
  });

  it('takes its sites as people type them, and audits the change', async () => {
    const typed = [
      ' Loja.example/contato?x=1 ',
      SITE,
      'localhost:3000',
      '*.loja.com.br',
      'açaí.example',
    ];
    const { team, agentId } = await openWebchat({ allowedOrigins: typed });

    const { webchat } = await team.get(api.AgentWebchatDocument, { id: agentId });

    expect(webchat.allowedOrigins).toEqual([
      SITE,
      'http://localhost:3000',
      'https://*.loja.com.br',
      'https://xn--aa-4iaz.example',
    ]);
    const audit = await team.get('{ auditEntries(first: 1) { nodes { changes { field } } } }');
    expect(audit.nodes[0].changes).toEqual([
      { field: 'webchat.enabled' },
      { field: 'webchat.allowedOrigins' },
    ]);
  });

  it.each([
    ...[
      '*',
      '*.com',
      '*.com.br',
      'a.*.example',
      '',
      'ftp://loja.example',
      'https://eu@loja.example',
    ].map((site) => ['INVALID input.allowedOrigins.0', [site]]),
    ['INVALID input.allowedOrigins', []],
    ['LIMIT_EXCEEDED input.allowedOrigins', Array.from({ length: 51 }, (_, i) => `l${i}.example`)],
  ])('answers %s to bad sites (%#), and stays off', async (problem, allowedOrigins) => {
    const team = await newWorkspace();
    const agentId = await newAgent(team);
    const input = { enabled: true, allowedOrigins };

    expect(await team.problems(api.SaveWebchatDocument, { agentId, input })).toEqual([problem]);
    expect((await team.get(api.AgentWebchatDocument, { id: agentId })).webchat.enabled).toBe(false);
  });

  it("is changed only by those who manage the workspace's agents", async () => {
    const { team, agentId, visit } = await openWebchat();
    const change = { agentId, input: { enabled: false } };

    for (const client of [await newKey(team, ['CONVERSATIONS_WRITE']), (await visit()).contact]) {
      expect(await client.errorCode(api.SaveWebchatDocument, change)).toBe('FORBIDDEN');
    }
    expect(await (await newWorkspace()).problems(api.SaveWebchatDocument, change)).toEqual([
      'NOT_FOUND agentId',
    ]);
  });

  it('opens only to its own sites, over HTTP and WebSocket', async () => {
    const { team, agentId, pageWith } = await openWebchat({
      allowedOrigins: [SITE, '*.filial.example'],
    });
    const allowed = [SITE, 'https://sp.filial.example', 'https://a.b.filial.example'];
    const others = [
      'http://loja.example',
      'https://loja.example:8443',
      'https://www.loja.example',
      'https://loja.example.outra.example',
      'https://filial.example',
      'https://outrafilial.example',
      'null',
    ];

    for (const origin of [...allowed, ...others]) {
      const page = pageWith({ origin });
      const problems = allowed.includes(origin) ? [] : NO_WEBCHAT;
      expect(await page.problems(api.StartWebchatDocument, { agentId }), origin).toEqual(problems);
      const { data } = await page.connect().send(api.StartWebchatDocument, { agentId });
      expect(data.webchatStart.userErrors, origin).toHaveLength(problems.length);
    }
    expect(await new Client(team.url).problems(api.StartWebchatDocument, { agentId })).toEqual(
      NO_WEBCHAT,
    );
  });

  it('that is turned off keeps its conversations readable, and takes no more messages', async () => {
    const { save, visit } = await openWebchat({ model: [says('Olá!'), says('Pois não?')] });
    const chat = await visit();
    const startedByKey = await chat.another();
    await chat.contactSays('Oi');

    await save({ enabled: false });

    expect((await trySending(chat)).data.messageSend.userErrors).toMatchObject([
      { code: 'CONFLICT' },
    ]);
    expect(await chat.delivered()).toEqual(['Olá!']);
    expect(await startedByKey.contactSays('Oi')).toEqual(['Pois não?']);
  });
});

describe("the visitors' allowance", () => {
  const USAGE = '{ workspace { creditsThisMonth visitorUsage { tokensToday refusedToday } } }';
  const setCap = (team, monthlyCreditCap) =>
    team.change(api.UpdateWorkspaceDocument, { input: { monthlyCreditCap } });

  it('is spent by one conversation for the day, which the team sees and can take', async () => {
    const { team, visit } = await openWebchat({
      log: ['OUTPUT_PHONE'],
      model: () => costing(250_000, 0),
    });
    const chat = await visit();
    await chat.contactSays('Um');
    await chat.send('Dois', { wait: true, idempotencyKey: 'dois' });

    expect(await trySending(chat)).toMatchObject(refusal('daily allowance for one conversation'));
    await chat.send('Dois', { idempotencyKey: 'dois' });
    expect((await chat.state()).tags).toEqual(['Limite do webchat']);
    expect((await team.get(USAGE)).visitorUsage).toEqual({ tokensToday: 500_003, refusedToday: 1 });
    expect(await (await visit()).contactSays('Oi')).toEqual(['Olá!']);

    await chat.teamSays('Posso ajudar?');
    await chat.send('Pode');
    await sql(`update visitor_usage set day = '2020-01-01' where spender = ?`, [chat.id]);
    await chat.setStatus('RESOLVED');
    expect(await chat.contactSays('Voltei')).toEqual(['Olá!']);
  });

  it('counts long messages as they arrive, before any model has read them', async () => {
    const { team, visit } = await openWebchat({ agent: { quietMs: 60_000 } });
    await setCap(team, 500);
    const chats = [await visit(), await visit(), await visit(), await visit(), await visit()];

    const answers = await Promise.all(
      [...chats, ...chats, ...chats].map((chat) => trySending(chat, { text: 'a'.repeat(65_536) })),
    );

    expect(answers.filter(({ status }) => status === 200)).toHaveLength(3);
    expect(await trySending(await visit())).toMatchObject(refusal('allowance for one address'));
  });

  it('is counted by the claimed address behind a proxy that is not listed', async () => {
    const { team, pageWith, visit } = await openWebchat({
      log: ['OUTPUT_PHONE'],
      model: () => costing(10_000, 0),
    });
    const from = (address) => visit(null, pageWith({ 'x-forwarded-for': address }));
    await setCap(team, 200);

    for (let count = 0; count < 2; count++) await (await from('203.0.113.7')).contactSays('Oi');
    expect(await trySending(await from('203.0.113.7'))).toMatchObject(
      refusal('allowance for one address'),
    );

    for (const address of ['203.0.113.8', '203.0.113.9']) {
      expect(await (await from(address)).contactSays('Oi')).toEqual(['Olá!']);
    }
    expect(await trySending(await from('203.0.113.10'))).toMatchObject(
      refusal('daily allowance for all visitors'),
    );
  });

  it('leaves most of the monthly cap to other contacts, whatever the addresses', async () => {
    const { url } = await serveProgram({
      ...(await serverSettings()),
      CRIVO_ADMIN_KEY: 'my-key',
      CRIVO_TRUSTED_PROXIES: '127.0.0.1',
    });
    const team = new Client(url, 'my-key');
    const { pageWith, visit } = await openWebchat({
      team,
      log: ['OUTPUT_PHONE'],
      model: () => costing(10_000, 0),
    });
    const newVisitor = () => visit(null, pageWith({ 'x-forwarded-for': newAddress() }));
    await setCap(team, 200);

    for (let count = 0; count < 4; count++) await (await newVisitor()).contactSays('Oi');

    const late = await newVisitor();
    expect(await trySending(late)).toMatchObject(refusal('daily allowance for all visitors'));
    expect(await (await late.another()).contactSays('Oi')).toEqual(['Olá!']);
    expect((await team.get(USAGE)).creditsThisMonth).toBe(50);
    await setCap(team, null);
    expect(await late.contactSays('Oi')).toEqual(['Olá!']);
  });

  it('keeps half of the month for a workspace that has a channel', async () => {
    const { team, visit } = await openWebchat({
      log: ['OUTPUT_PHONE'],
      model: () => costing(1_000, 0),
    });
    const { id: workspaceId } = await team.get('{ workspace { id } }');
    await setCap(team, 1_000);
    const chat = await visit();
    await chat.contactSays('Oi');
    await sql(
      `update visitor_usage set credits = 500, day = left(day, 8) || '00' where workspace_id = ?`,
      [workspaceId],
    );
    await chat.contactSays('Oi');

    await startNumber(evolutionDialect, { team });

    expect(await trySending(chat)).toMatchObject(refusal('monthly allowance for all visitors'));
  });
});

describe('a visitor', () => {
  it('talks with no credential, and resumes with the token alone', async () => {
    const { team, agentId, page } = await openWebchat({
      model: [says('Olá!'), says('Até as 18h.')],
    });
    expect(await page.get(api.WebchatInfoDocument, { agentId })).toEqual({
      agentName: 'Atendente',
    });
    const { conversation, contactToken } = await page.change(api.StartWebchatDocument, { agentId });
    expect(conversation).toMatchObject({ mode: 'LIVE', agentName: 'Atendente' });
    const chat = new Chat(team, page.withSecret(contactToken), agentId, conversation.id, null);
    await chat.contactSays('Oi');

    chat.contact = page.withSecret(contactToken);

    expect(await chat.contact.get(api.CurrentConversationDocument)).toEqual({
      id: chat.id,
      fromWebchat: null,
      messages: {
        nodes: [
          { author: 'CONTACT', text: 'Oi' },
          { author: 'AGENT', text: 'Olá!' },
        ],
      },
    });
    expect(await chat.contactSays('Até que horas?')).toEqual(['Até as 18h.']);
    expect((await team.get(api.ConversationsDocument)).nodes).toEqual([{ id: chat.id }]);
    expect(await page.errorCode(api.ConversationDocument, { id: chat.id })).toBe('UNAUTHENTICATED');
  });

  it('is a new contact, whoever they say they are', async () => {
    const { team, agentId, visit } = await openWebchat();
    const details = { name: 'Cliente', phone: '+5511987654321', email: 'cliente@loja.example' };
    const known = await Chat.start(team, agentId, null, {
      contact: { ...details, externalId: 'c1' },
      verifiedPhone: details.phone,
    });
    const read = ({ id }) => team.get(api.VisitedConversationDocument, { id });

    const visited = await read(await visit({ ...details, name: 'Outro nome' }));

    const original = await read(known);
    expect(original).toMatchObject({ fromWebchat: false, contact: details });
    expect(visited).toMatchObject({
      fromWebchat: true,
      contact: { name: 'Outro nome', phone: details.phone, externalId: null },
    });
    expect(visited.contact.id).not.toBe(original.contact.id);
  });

  it.each([
    ['mode', { mode: 'TEST' }],
    ['mode', { mode: 'COPILOT' }],
    ['liveActions', { liveActions: true }],
    ['verifiedPhone', { verifiedPhone: '+5511987654321' }],
    ['aboutConversationId', { aboutConversationId: randomUUID() }],
    ['contact.externalId', { contact: { externalId: 'c1' } }],
    ['contact.email', { contact: { email: 'sem arroba' } }],
  ])('is refused this %s in conversationStart (%#)', async (field, input) => {
    const { agentId, page } = await openWebchat();

    expect(await page.problems(api.StartConversationDocument, { agentId, input })).toEqual([
      `INVALID input.${field}`,
    ]);
  });

  it("reads none of the team's fields in the answer that starts the conversation", async () => {
    const { agentId, page } = await openWebchat();

    const { conversation } =
      await page.change(`mutation { conversationStart(agentId: "${agentId}") {
      conversation {
        agent { instructions } contact { id } tags timeline { nodes { cursor } }
      }
      userErrors { code }
    } }`);

    expect(conversation).toEqual({ agent: null, contact: null, tags: null, timeline: null });
  });

  it('starts 20 conversations an hour with an agent, whatever address they claim', async () => {
    const { agentId, pageWith, visit } = await openWebchat();
    const claiming = () => pageWith({ 'x-forwarded-for': newAddress() });
    for (let i = 0; i < 20; i++) await visit(null, claiming());

    for (const start of [api.StartWebchatDocument, api.StartConversationDocument]) {
      expect(await claiming().send(start, { agentId })).toMatchObject(
        refusal('20 new conversations an hour'),
      );
    }
    await (await openWebchat()).visit();
  });

  it('sends 20 messages a minute, and may still retry one that was stored', async () => {
    const chat = await withTeam(await (await openWebchat()).visit());
    const send = (i) => chat.send('Oi', { idempotencyKey: `m${i}` });
    const [first] = await Promise.all(Array.from({ length: 20 }, (_, i) => send(i)));

    const limit = refusal('20 messages a minute in one conversation');
    expect(await trySending(chat)).toMatchObject(limit);
    const message = { conversationId: chat.id, input: { text: 'Oi' } };
    expect(await chat.contact.connect().send(api.SendMessageDocument, message)).toMatchObject({
      errors: limit.errors,
    });
    expect(await send(0)).toEqual(first);
    expect((await chat.state()).messages.nodes).toHaveLength(20);
  });

  it('is not told to retry a request in which some messages were stored', async () => {
    const chat = await withTeam(await (await openWebchat()).visit());
    const send = (i) =>
      `m${i}: messageSend(conversationId: "${chat.id}", input: { text: "Oi" }) { __typename }`;

    const response = await chat.contact.send(
      `mutation { ${Array.from({ length: 21 }, (_, i) => send(i))} }`,
    );

    expect(response).toMatchObject({
      status: 200,
      errors: [{ path: ['m20'], extensions: { code: 'RATE_LIMITED' } }],
    });
    expect((await chat.state()).messages.nodes).toHaveLength(20);
  });

  it('behind a trusted proxy is counted by the forwarded address', async () => {
    const { url } = await serveProgram({
      ...(await serverSettings()),
      CRIVO_ADMIN_KEY: 'my-key',
      CRIVO_TRUSTED_PROXIES: '127.0.0.1, 10.0.0.0/8',
      CRIVO_VISITOR_CONVERSATIONS: '2',
      CRIVO_VISITOR_MESSAGES_PER_ADDRESS: '2',
    });
    const { agentId, pageWith, visit } = await openWebchat({ team: new Client(url, 'my-key') });
    const from = (addresses) => pageWith({ 'x-forwarded-for': addresses });
    const one = await withTeam(await visit(null, from('203.0.113.7')));
    const two = await withTeam(await visit(null, from('198.51.100.1, 203.0.113.7, 10.1.2.3')));

    expect(await from('203.0.113.7').send(api.StartWebchatDocument, { agentId })).toMatchObject(
      refusal('2 new conversations an hour from one address'),
    );
    await one.send('Oi');
    await two.send('Oi');
    expect(await trySending(one)).toMatchObject(refusal('2 messages a minute from one address'));

    const neighbour = await withTeam(await visit(null, from('203.0.113.8')));
    await neighbour.send('Oi');
  });
});
