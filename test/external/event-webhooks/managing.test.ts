import { Webhook } from 'standardwebhooks';
import { describe, expect, it } from 'vitest';
import { startChat } from '../../support/chat.js';
import * as api from '../../support/generated/graphql.js';
import { sql } from '../../support/server.js';
import { startService } from '../../support/service.js';
import { newAgent, newKey, newWorkspace } from '../../support/workspace.js';
import { ONLY_TAGS, Receiver, tag } from './receiver.js';

const CHANGES = [
  api.UpdateEventWebhookDocument,
  api.ReplaceEventWebhookSecretDocument,
  api.TestEventWebhookDocument,
  api.DeleteEventWebhookDocument,
  api.ResendEventDeliveriesDocument,
];

describe('a webhook', () => {
  it('is tested with a signed request, even while paused', async () => {
    const team = await newWorkspace();
    const receiver = await Receiver.start(team, { isPaused: true });
    const test = () => team.change(api.TestEventWebhookDocument, { id: receiver.id });

    expect(await test()).toMatchObject({ works: true, detail: 'The address answered HTTP 204.' });
    receiver.answerWith(404);
    expect(await test()).toMatchObject({ works: false, detail: 'The address answered HTTP 404.' });
    expect(receiver.requests).toMatchObject([{ type: 'Test' }, { type: 'Test' }]);
    expect(await receiver.log()).toEqual([]);
  });

  it('signs with a new secret from the moment it is replaced', async () => {
    const chat = await startChat();
    const receiver = await Receiver.start(chat.team, ONLY_TAGS);
    const former = new Webhook(receiver.secret);

    const { id } = receiver;
    receiver.secret = (
      await chat.team.change(api.ReplaceEventWebhookSecretDocument, { id })
    ).secret;
    await tag(chat, 'Lead');
    await receiver.caughtUp();

    const [{ raw, headers }] = receiver.requests;
    expect(() => former.verify(raw, headers)).toThrow('signature');
    const rows = await sql('select * from event_webhook where id = ?', [id]);
    expect(JSON.stringify(rows)).not.toContain(receiver.secret.replace('whsec_', ''));
  });

  it("is changed and deleted, on an audit trail that holds neither its secret nor its address's token", async () => {
    const team = await newWorkspace();
    const receiver = await Receiver.start(team, { ...ONLY_TAGS, agentId: await newAgent(team) });
    const { id, url } = receiver;

    await receiver.update({ name: 'CRM', eventTypes: null, url: `${url}-nova` });
    await receiver.update({ agentId: null });
    expect((await team.get(api.EventWebhooksDocument)).nodes).toMatchObject([
      { id, name: 'CRM', eventTypes: null, agentId: null, url: `${url}-nova` },
    ]);
    await team.change(api.DeleteEventWebhookDocument, { id });

    expect(await receiver.state()).toBeNull();
    const { nodes } = await team.get(api.AuditEntriesDocument, { filter: { subjectId: id } });
    expect(nodes.map(({ action }) => action)).toEqual(['DELETED', 'UPDATED', 'UPDATED', 'CREATED']);
    expect(JSON.stringify(nodes)).not.toMatch(/da-url|whsec_/);
  });

  it('is refused for bad input, and past twenty', async () => {
    const team = await newWorkspace();
    const { url } = await startService();
    const problemsOf = (input) =>
      team.problems(api.CreateEventWebhookDocument, { input: { url, isPaused: true, ...input } });

    const badUrls = [
      '',
      url.replace('http://', ''),
      url.replace('http', 'ftp'),
      url.replace('//', '//nome:senha@'),
      url.replace('127.0.0.1', 'localhost'),
    ];
    for (const bad of badUrls)
      expect(await problemsOf({ url: bad }), bad).toEqual(['INVALID input.url']);
    expect(await problemsOf({ name: ' ' })).toEqual(['INVALID input.name']);
    expect(await problemsOf({ eventTypes: [] })).toEqual(['INVALID input.eventTypes']);
    expect(await problemsOf({ eventTypes: ['message.added'] })).toEqual([
      'INVALID input.eventTypes.0',
    ]);
    const foreign = await newAgent(await newWorkspace());
    expect(await problemsOf({ agentId: foreign })).toEqual(['NOT_FOUND input.agentId']);

    const results = await Promise.all(Array.from({ length: 21 }, () => problemsOf({})));
    expect(results.flat()).toEqual([expect.stringContaining('LIMIT_EXCEEDED')]);
  });
});

describe('who reaches a webhook', () => {
  it("is nobody who cannot read all the workspace's conversations, or manage it", async () => {
    const chat = await startChat();
    const { team, agentId } = chat;
    const both = ['WORKSPACE_MANAGE', 'CONVERSATIONS_READ'];
    const { id, url } = await Receiver.start(await newKey(team, both));
    const outsiders = [
      await newKey(team, ['WORKSPACE_MANAGE', 'CONVERSATIONS_WRITE']),
      await newKey(team, ['CONVERSATIONS_READ', 'AGENTS_MANAGE', 'INTEGRATIONS_MANAGE']),
      await newKey(team, both, { agentId }),
      chat.contact,
    ];
    const documents = [
      ...CHANGES,
      api.CreateEventWebhookDocument,
      api.ResendEventDeliveryDocument,
      api.EventWebhookDocument,
      api.EventWebhooksDocument,
    ];

    for (const outsider of outsiders) {
      for (const document of documents) {
        expect(await outsider.errorCode(document, { id, webhookId: id, input: { url } })).toBe(
          'FORBIDDEN',
        );
      }
    }
  });

  it('is nobody from another workspace', async () => {
    const chat = await startChat();
    const receiver = await Receiver.start(chat.team, ONLY_TAGS);
    await tag(chat, 'Lead');
    await receiver.caughtUp();
    const stranger = await newWorkspace();
    const { id } = receiver;

    for (const document of CHANGES) {
      expect(await stranger.problems(document, { id, webhookId: id, input: {} })).toEqual([
        expect.stringContaining('NOT_FOUND'),
      ]);
    }
    const delivery = { id: receiver.requests[0].id };
    expect(await stranger.problems(api.ResendEventDeliveryDocument, delivery)).toEqual([
      'NOT_FOUND id',
    ]);
    expect(await stranger.get(api.EventWebhookDocument, { id })).toBeNull();
    expect((await stranger.get(api.EventWebhooksDocument)).nodes).toEqual([]);
  });
});
