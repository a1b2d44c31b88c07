import { expect, it, onTestFinished } from 'vitest';
import { startApp } from '../../src/app/app.js';
import { readConfig } from '../../src/platform/config.js';
import { startChat } from '../support/chat.js';
import { Client } from '../support/client.js';
import * as api from '../support/generated/graphql.js';
import { dialogueOf, errs, says } from '../support/model.js';
import { storageSettings } from '../support/server.js';
import { newKey } from '../support/workspace.js';

async function waitingChat(options) {
  const chat = await startChat(options);
  await chat.setStatus('WAITING_TEAM');
  await chat.send('Meu pedido atrasou');
  return chat;
}

const summarize = (chat) => chat.team.get(api.SummarizeConversationDocument, { id: chat.id });

function failure(code, cause) {
  return { conversation: null, userErrors: [{ code, message: expect.stringContaining(cause) }] };
}

it("writes a summary at the team's request, with its event and usage", async () => {
  const chat = await waitingChat({ model: [says('Pedido atrasado.')] });

  expect((await summarize(chat)).conversation).toEqual({ summary: 'Pedido atrasado.' });

  expect(dialogueOf(chat.model.requests[0])).toEqual([
    'user: [{"author":"CONTACT","text":"Meu pedido atrasou"}]',
  ]);
  expect(await chat.events('SummaryWritten')).toHaveLength(1);
  expect((await chat.team.data(api.UsageDocument)).usage.byPurpose).toEqual([
    { purpose: 'SUMMARY', calls: 1 },
  ]);
  expect(await chat.delivered()).toEqual([]);
});

it('says which messages a summary covers, and tells the model when they are not all', async () => {
  const chat = await waitingChat({ model: () => says('Pedido atrasado.') });
  const covered = async () => {
    await summarize(chat);
    return chat.team.get(`{ conversation(id: "${chat.id}") {
      summaryCoverage { messageCount totalCount from to } messages(last: 60) { nodes { createdAt } } } }`);
  };
  expect((await covered()).summaryCoverage).toMatchObject({ messageCount: 1, totalCount: 1 });
  for (let count = 0; count < 64; count += 1) await chat.send(`Mensagem ${count}`);

  const { summaryCoverage, messages } = await covered();

  expect(summaryCoverage).toEqual({
    messageCount: 60,
    totalCount: 65,
    from: messages.nodes[0].createdAt,
    to: messages.nodes[59].createdAt,
  });
  const isWarned = ({ messages }) => messages[0].content.includes('only the latest messages');
  expect(chat.model.requests.map(isWarned)).toEqual([false, true]);
});

it.each([
  ['fails', errs(401), 'HTTP 401'],
  ['says nothing', says(' '), 'The model wrote no summary.'],
])('keeps the last summary when the model %s', async (_name, answer, cause) => {
  const answers = [says('Pedido atrasado.')];
  const chat = await waitingChat({ model: () => answers.shift() ?? answer });
  await summarize(chat);

  expect(await summarize(chat)).toMatchObject(failure('CONFLICT', cause));
  expect((await chat.state()).summary).toBe('Pedido atrasado.');
});

it('says that no model is configured', async () => {
  const app = await startApp(readConfig(await storageSettings()));
  onTestFinished(() => app.close());
  const chat = await waitingChat({ team: new Client(app.url, app.newAdminKey) });

  expect(await summarize(chat)).toMatchObject(failure('CONFLICT', 'OPENAI_API_KEY'));
});

it('asks no model at the credit cap, or with nothing to read', async () => {
  const chat = await waitingChat({ model: [] });
  expect(await summarize(await chat.another())).toMatchObject(failure('INVALID', 'no message'));

  await chat.team.change(api.UpdateWorkspaceDocument, { input: { monthlyCreditCap: 0 } });
  expect(await summarize(chat)).toMatchObject(failure('LIMIT_EXCEEDED', 'credit cap'));
});

it.each(['CONVERSATIONS_READ', 'CONVERSATIONS_WRITE'])('needs more than %s', async (permission) => {
  const chat = await waitingChat({ model: [] });
  const key = await newKey(chat.team, [permission]);

  expect(await key.errorCode(api.SummarizeConversationDocument, { id: chat.id })).toBe('FORBIDDEN');
});
