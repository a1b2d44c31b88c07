import { readFile } from 'node:fs/promises';
import { expect, it } from 'vitest';
import { startChat } from '../support/chat.js';
import { AgentDocument, ImportTriggersDocument } from '../support/generated/graphql.js';
import { at } from '../support/google/chat.js';
import { startGoogle } from '../support/google/server.js';
import { calls, says, toolResultsOf, toolsOf } from '../support/model.js';
import { contactOf } from '../support/shop.js';

const LEAD = { nome: 'Cliente Exemplo', email: 'cliente@example.com' };

async function startExample(options) {
  const chat = await startChat(options);
  const document = await readFile('docs/examples/sales-assistant.json', 'utf8');
  await chat.team.change(ImportTriggersDocument, { agentId: chat.agentId, document });
  return chat;
}

async function warningsOf({ team, agentId }) {
  const { triggers } = await team.get(AgentDocument, { id: agentId });
  return triggers.flatMap(({ warnings }) => warnings);
}

it('imports before the calendar is connected, and offers its triggers only once it is', async () => {
  const chat = await startExample({ model: [says('Olá!'), says('Olá!')] });
  expect(await warningsOf(chat)).toEqual(Array(2).fill(expect.stringContaining('is missing')));
  await chat.contactSays('Oi');

  await (await startGoogle()).connect(chat.team);
  expect(await warningsOf(chat)).toEqual([]);
  await chat.contactSays('Oi');

  expect(chat.model.requests.map((request) => toolsOf(request).length)).toEqual([2, 4]);
});

it('saves the lead in silence, then books the demonstration', async () => {
  const google = await startGoogle();
  const chat = await startExample({
    model: [
      calls('salvar_lead', { ...LEAD, empresa: 'Loja Exemplo', interesse: 'Plano anual' }),
      calls('agendar_demonstracao', { ...LEAD, data_hora: at('14:00') }),
      says('Marcado para as 14h.'),
    ],
  });
  await google.connect(chat.team);

  expect(await chat.contactSays('Quero uma demonstração às 14h')).toEqual(['Marcado para as 14h.']);

  const [saved, booked] = toolResultsOf(chat.model.requests[2]);
  expect(saved).toMatch(/^Requested/);
  expect(booked).toContain(at('14:00'));
  expect(google.calendar.events).toMatchObject([{ start: { dateTime: at('14:00:00-03:00') } }]);
  await expect
    .poll(() => contactOf(chat))
    .toMatchObject({
      name: LEAD.nome,
      email: LEAD.email,
      company: 'Loja Exemplo',
      attributes: [{ name: 'interesse', value: 'Plano anual' }],
    });
});
