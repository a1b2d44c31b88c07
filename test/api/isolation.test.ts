import { expect, it } from 'vitest';
import { startChat } from '../support/chat.js';
import * as api from '../support/generated/graphql.js';
import { says } from '../support/model.js';
import { startService, webhook } from '../support/service.js';
import { newAgent, newKey, newWorkspace } from '../support/workspace.js';

/** A workspace with one of everything, and the ids of it all. */
async function furnishWorkspace() {
  const { url } = await startService();
  const chat = await startChat({
    log: ['OUTPUT_PHONE'],
    triggers: [webhook('chamar', { url })],
    model: [says('É (11) 98765-4321.')],
  });
  const { team, agentId } = chat;
  const before = await team.get(api.EventCursorDocument);
  await chat.contactSays('Oi');
  const input = {
    type: 'WEBHOOK',
    name: 'Loja',
    config: { baseUrl: url },
    credentials: { headers: {} },
  };
  const [review] = await chat.reviews();
  return {
    chat,
    url,
    before,
    agentId,
    conversationId: chat.id,
    reviewId: review.id,
    findingId: review.findings[0].id,
    triggerId: (await team.get(api.AgentDocument, { id: agentId })).triggers[0].id,
    integrationId: (await team.change(api.CreateIntegrationDocument, { input })).integration.id,
    keyId: (await newKey(team, ['CONVERSATIONS_READ'])).id,
  };
}

it("one workspace reads nothing of another's", async () => {
  const theirs = await furnishWorkspace();
  const stranger = await newWorkspace();
  const { agentId, conversationId } = theirs;

  const seen = await stranger.data(`{
    agent(id: "${agentId}") { id }
    conversation(id: "${conversationId}") { id }
    review(id: "${theirs.reviewId}") { id }
    trigger(id: "${theirs.triggerId}") { id }
    integration(id: "${theirs.integrationId}") { id }
    agents { nodes { id } }
    integrations { nodes { id } }
    conversations(filter: { agentId: "${agentId}" }) { nodes { id } }
    reviews(filter: { conversationId: "${conversationId}" }) { nodes { id } }
    usageRecords(conversationId: "${conversationId}") { nodes { id } }
  }`);
  expect(Object.values(seen)).toEqual([...Array(5).fill(null), ...Array(5).fill({ nodes: [] })]);

  expect(
    await stranger.data(
      '{ guardrailStats { reviewed } usage { calls } apiKeys { nodes { name } } }',
    ),
  ).toEqual({
    guardrailStats: { reviewed: 0 },
    usage: { calls: 0 },
    apiKeys: { nodes: [{ name: 'Admin' }] },
  });
  expect(await stranger.errorCode(api.StatsDocument, { agentId })).toBe('BAD_USER_INPUT');
  expect(await stranger.errorCode(api.UsageDocument, { agentId })).toBe('BAD_USER_INPUT');
});

it("one workspace changes nothing of another's", async () => {
  const theirs = await furnishWorkspace();
  const stranger = await newWorkspace();
  const { chat, agentId, conversationId, triggerId, integrationId, keyId } = theirs;
  const snapshot = () =>
    Promise.all([chat.state(), chat.reviews(), chat.team.get(api.AgentDocument, { id: agentId })]);
  const before = await snapshot();

  const trigger = webhook('novo', { url: theirs.url });
  const borrowing = { ...trigger, action: { ...trigger.action, integrationId } };
  const message = { conversationId, input: { text: 'Oi' } };
  const ownAgentId = await newAgent(stranger);
  const about = { mode: 'COPILOT', aboutConversationId: conversationId };
  const attempts = [
    [api.UpdateAgentDocument, { id: agentId, input: { name: 'x' } }],
    [api.DeleteAgentDocument, { id: agentId, withConversations: true }],
    [api.CreateTriggerDocument, { agentId, input: trigger }],
    [api.CreateTriggerDocument, { agentId: ownAgentId, input: borrowing }],
    [api.UpdateTriggerDocument, { id: triggerId, input: { name: 'x' } }],
    [api.DeleteTriggerDocument, { id: triggerId }],
    [api.ImportTriggersDocument, { agentId, document: { triggers: [trigger] } }],
    [api.SaveGuardrailsDocument, { agentId, input: [] }],
    [api.SavePreDecisionDocument, { agentId, input: { rules: [] } }],
    [api.UpdateIntegrationDocument, { id: integrationId, input: { name: 'x' } }],
    [api.DeleteIntegrationDocument, { id: integrationId }],
    [api.CreateKeyDocument, { input: { name: 'x', permissions: ['AGENTS_MANAGE'], agentId } }],
    [api.RevokeKeyDocument, { id: keyId }],
    [api.RegisterOperationsDocument, { apiKeyId: keyId, manifest: {} }],
    [api.StartConversationDocument, { agentId }],
    [api.StartConversationDocument, { agentId: ownAgentId, input: about }],
    [api.SendMessageDocument, message],
    [api.SendTeamMessageDocument, message],
    [api.SetStatusDocument, { id: conversationId, status: 'RESOLVED' }],
    [api.ReturnConversationsDocument, { ids: [conversationId] }],
    [api.AddTagDocument, { id: conversationId, tag: 'x' }],
    [api.RemoveTagDocument, { id: conversationId, tag: 'x' }],
    [api.ReplaceTokenDocument, { id: conversationId }],
    [api.DeleteConversationDocument, { id: conversationId }],
    [api.MarkFindingDocument, { id: theirs.findingId, mark: 'WRONG' }],
  ];
  for (const [document, variables] of attempts) {
    expect(await stranger.problems(document, variables)).toEqual([
      expect.stringMatching(/^NOT_FOUND/),
    ]);
  }
  expect(await snapshot()).toEqual(before);
});

it("one workspace hears nothing of another's", async () => {
  const own = await startChat();
  const after = await own.team.get(api.EventCursorDocument);
  const feed = own.team.subscribe(api.ChatcenterEventsDocument, { after });
  const { agentId, conversationId, before } = await furnishWorkspace();

  const refused = [
    own.team.subscribe(api.ChatcenterEventsDocument, { agentId, after: before }),
    own.team.subscribe(api.ConversationEventsDocument, { conversationId, after: before }),
    own.team.subscribe(api.ReplyChunksDocument, { conversationId }),
  ];
  await own.team.change(api.AddTagDocument, { id: own.id, tag: 'própria' });

  await expect.poll(() => feed.items).toMatchObject([{ tag: 'própria' }]);
  for (const other of refused)
    await expect.poll(() => other.errors[0]?.message).toContain('No such');
});
