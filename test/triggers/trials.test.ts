import { expect, it } from 'vitest';
import { setUpAgent, startChat } from '../support/chat.js';
import { proofOf, startClinicChat } from '../support/feegow/chat.js';
import { PATIENT } from '../support/feegow/clinic.js';
import * as api from '../support/generated/graphql.js';
import { calls, held, says, toolResultsOf } from '../support/model.js';
import { sql } from '../support/server.js';
import { bookingTrigger, builtIn, lookupTrigger, startService } from '../support/service.js';
import { newAgent, newKey } from '../support/workspace.js';

async function triggersOf({ team, agentId }) {
  return (await team.get(api.TriggerInputsDocument, { id: agentId })).triggers;
}

async function tryOut(agent, name, args?, liveActions?) {
  const { id } = (await triggersOf(agent)).find((trigger) => trigger.name === name);
  return agent.team.get(api.TryStoredTriggerDocument, { id, arguments: args, liveActions });
}

async function rowsLeft({ team }) {
  const { id } = await team.get('{ workspace { id } }');
  const tables = ['conversation', 'contact', 'conversation_event'];
  const rows = tables.map((table) => sql(`select id from ${table} where workspace_id = ?`, [id]));
  return (await Promise.all(rows)).flat();
}

it('shows the inputs that the model is offered, and the effect', async () => {
  const service = await startService();
  const fixed = builtIn('NATIVE', 'SEND_TEXT', {
    config: { inputs: { text: 'Olá, {{nome}}' } },
  });
  const triggers = [lookupTrigger(service), bookingTrigger(service), fixed];
  const chat = await startChat({ triggers, model: [says('Olá!')] });
  await chat.contactSays('Oi');

  const shown = await triggersOf(chat);

  expect(shown.map(({ inputs }) => inputs)).toEqual(
    chat.model.requests[0].tools.map((tool) => tool.function.parameters),
  );
  expect(shown.map(({ effect }) => effect)).toEqual(['READ', 'WRITE', 'DRAFT']);
});

it('runs a read, also a silent one of the copilot, and leaves nothing behind', async () => {
  const service = await startService({ body: 'Aberto até as 18h' });
  const triggers = [lookupTrigger(service, { interpretResponse: false, copilotOnly: true })];
  const agent = await setUpAgent({ triggers });

  const { run } = await tryOut(agent, 'consultar');

  expect(run).toMatchObject({ status: 'SUCCEEDED', result: expect.stringContaining('18h') });
  expect(await rowsLeft(agent)).toEqual([]);
});

it('simulates a write unless it is told to run it', async () => {
  const service = await startService();
  const agent = await setUpAgent({ triggers: [bookingTrigger(service)] });

  expect((await tryOut(agent, 'agendar', { hora: '9h' })).run.status).toBe('SIMULATED');
  expect(service.requests).toEqual([]);
  expect((await tryOut(agent, 'agendar', '{"hora": "10h"}', true)).run.status).toBe('SUCCEEDED');
  expect(service.requests.map(({ body }) => body)).toEqual([{ hora: '10h' }]);
});

it('does not repeat a write whose outcome is unknown', async () => {
  const service = await startService('hang up');
  const agent = await setUpAgent({ triggers: [bookingTrigger(service)] });

  expect((await tryOut(agent, 'agendar', { hora: '9h' }, true)).run.status).toBe('UNCONFIRMED');
  expect(service.requests).toHaveLength(1);
});

it('gives bad arguments the error that the model reads', async () => {
  const triggers = [bookingTrigger(await startService())];
  const chat = await startChat({ triggers, model: [calls('agendar', {}), says('Que horas?')] });
  await chat.contactSays('Quero agendar');

  const { run } = await tryOut(chat, 'agendar', {}, true);

  expect(run).toMatchObject({ status: 'REFUSED', result: expect.stringContaining('hora') });
  expect(toolResultsOf(chat.model.requests[1])[0]).toContain(run.result);
  expect((await tryOut(chat, 'agendar', [1])).run.result).toMatch(/not a valid JSON object/);
});

it('shows what a draft action would add, with its inputs mapped', async () => {
  const config = { inputs: { text: 'Olá, {{nome}}!' } };
  const triggers = [
    builtIn('NATIVE', 'SEND_TEXT', { config }),
    builtIn('CHAT_INTEGRATION', 'CHANGE_STATUS'),
  ];
  const agent = await setUpAgent({ triggers });

  expect((await tryOut(agent, 'send_text', { nome: 'Bia' })).run.result).toMatch(/\n\nOlá, Bia!$/);
  expect((await tryOut(agent, 'change_status')).run.result).toMatch(/goes to the team/);
});

it('writes to a contact of its own, which goes with it', async () => {
  const agent = await setUpAgent({ triggers: [builtIn('CRM', 'UPSERT_CONTACT')] });

  expect((await tryOut(agent, 'upsert_contact', { name: 'Bia' }, true)).run.status).toBe(
    'SUCCEEDED',
  );
  expect(await rowsLeft(agent)).toEqual([]);
});

it("opens no patient's record, even by a trigger of the copilot", async () => {
  const subtypes = ['FIND_PATIENTS', 'SEARCH_APPOINTMENTS'];
  const triggers = subtypes.map((subtype) => builtIn('FEEGOW', subtype, { copilotOnly: true }));
  const { chat } = await startClinicChat({}, { triggers });

  expect(await tryOut(chat, 'find_patients', proofOf(PATIENT))).toMatchObject({
    run: null,
    userErrors: [{ code: 'INVALID' }],
  });
  expect((await tryOut(chat, 'search_appointments', { patientId: PATIENT.id })).run).toMatchObject({
    status: 'FAILED',
    result: expect.stringContaining('No patient is identified'),
  });
});

it('names the integration that is missing', async () => {
  const agent = await setUpAgent({ triggers: [builtIn('FEEGOW', 'SEARCH_APPOINTMENTS')] });

  expect((await tryOut(agent, 'search_appointments')).userErrors).toMatchObject([
    { code: 'CONFLICT', message: 'id: A FEEGOW integration is missing.' },
  ]);
});

it('is for whoever manages that agent', async () => {
  const agent = await setUpAgent({ triggers: [lookupTrigger(await startService())] });
  const [{ id }] = await triggersOf(agent);
  const attendant = await newKey(agent.team, ['CONVERSATIONS_READ', 'CONVERSATIONS_WRITE']);
  const manager = await newKey(agent.team, ['AGENTS_MANAGE']);
  const ofAnother = await newKey(agent.team, ['AGENTS_MANAGE'], {
    agentId: await newAgent(agent.team),
  });

  expect(await attendant.errorCode(api.TryStoredTriggerDocument, { id })).toBe('FORBIDDEN');
  expect(await ofAnother.problems(api.TryStoredTriggerDocument, { id })).toEqual(['NOT_FOUND id']);
  expect(await manager.problems(api.TryStoredTriggerDocument, { id })).toEqual([]);
});

it('keeps its conversation out of lists, and sweeps one whose call never ends', async () => {
  const answer = held({ body: 'ok' });
  const service = await startService(answer);
  const agent = await setUpAgent({ triggers: [lookupTrigger(service)] });
  const trial = tryOut(agent, 'consultar');
  await answer.reached;

  expect(
    (await agent.team.get(api.ConversationsDocument, { filter: { mode: 'TEST' } })).nodes,
  ).toEqual([]);
  expect(await rowsLeft(agent)).not.toEqual([]);
  await sql(
    `update conversation set discard_at = discard_at - interval '1 hour' where agent_id = ?`,
    [agent.agentId],
  );
  await expect.poll(() => rowsLeft(agent), { timeout: 8_000 }).toEqual([]);

  answer.release();
  await trial;
});

it('does not hold up a subscriber with the events that it deletes', async () => {
  const chat = await startChat({ triggers: [lookupTrigger(await startService())] });
  const after = await chat.team.get(api.EventCursorDocument);
  await tryOut(chat, 'consultar');
  const feed = chat.team.subscribe(api.ConversationEventsDocument, {
    conversationId: chat.id,
    after,
  });
  await tryOut(chat, 'consultar');

  await chat.teamSays('Olá');

  await expect.poll(() => feed.items.map(({ message }) => message?.text)).toContain('Olá');
});
