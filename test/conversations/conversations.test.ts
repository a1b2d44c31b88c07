import { describe, expect, it } from 'vitest';
import { startChat } from '../support/chat.js';
import * as api from '../support/generated/graphql.js';
import { says } from '../support/model.js';
import { queriesDuring } from '../support/queries.js';
import { sql } from '../support/server.js';
import { newAgent, newWorkspace } from '../support/workspace.js';

describe('conversations', () => {
  it('share a contact by its external id, and an absent field erases nothing', async () => {
    const admin = await newWorkspace();
    const agentId = await newAgent(admin);
    const start = async (contact) =>
      (await admin.change(api.StartConversationDocument, { agentId, input: { contact } }))
        .conversation;

    const first = await start({ externalId: 'c1', name: 'Cliente' });
    const second = await start({ externalId: 'c1', phone: '+55 11 95555-0123' });

    expect(second.contact).toEqual({ ...first.contact, phone: '+55 11 95555-0123' });
  });

  it('page their messages forwards and backwards', async () => {
    const chat = await startChat();
    for (const text of ['1', '2', '3', '4', '5']) await chat.teamSays(text);
    const page = async (args) => {
      const { messages } = await chat.contact.get(api.MessagesDocument, { id: chat.id, ...args });
      return { texts: messages.nodes.map(({ text }) => text).join(''), ...messages.pageInfo };
    };

    const start = await page({ first: 3 });
    const end = await page({ last: 2 });
    expect(start).toMatchObject({ texts: '123', hasNextPage: true, hasPreviousPage: false });
    expect(await page({ after: start.endCursor })).toMatchObject({
      texts: '45',
      hasNextPage: false,
    });
    expect(end).toMatchObject({ texts: '45', hasPreviousPage: true });
    expect(await page({ last: 2, before: end.startCursor })).toMatchObject({ texts: '23' });
  });

  it('are deleted with all that they hold, and the team is told', async () => {
    const chat = await startChat({ log: ['OUTPUT_PHONE'], model: [says('É (11) 98765-4321.')] });
    await chat.contactSays('Oi');
    const after = await chat.team.get(api.EventCursorDocument);

    const live = chat.team.subscribe(api.ConversationEventsDocument, {
      conversationId: chat.id,
      after,
    });
    await chat.team.change(api.AddTagDocument, { id: chat.id, tag: 'x' });
    await expect.poll(() => live.items).toHaveLength(1);

    await chat.team.change(api.DeleteConversationDocument, { id: chat.id });
    await expect.poll(() => live.items[1]?.__typename).toBe('ConversationDeleted');

    expect(await chat.state()).toBeNull();
    for (const table of ['message', 'turn', 'review', 'conversation_event']) {
      expect(await sql(`select 1 from ${table} where conversation_id = ?`, [chat.id])).toEqual([]);
    }
    const feed = chat.team.subscribe(api.ChatcenterEventsDocument, { after });
    await expect
      .poll(() => feed.items)
      .toMatchObject([{ __typename: 'ConversationDeleted', conversationId: chat.id }]);
  });
});

describe('a list of conversations with their nested fields', () => {
  const NESTED = `query ($first: Int) {
    conversations(first: $first) { nodes {
      agentName tags
      contact { name }
      writes { status }
      agent { name triggers { name warnings } guardrails { kind } guardrailStats { reviewed } }
      messages(last: 5) { nodes { text screening { findings { kind } } } }
      timeline { nodes {
        conversation { status }
        ... on MessageAdded { message { text } }
        ... on ReplyReviewed { review { draft conversation { id } findings { kind } } }
      } }
    } }
  }`;
  const BACKGROUND =
    /^select (distinct )?(conversation_id as id|id from|c\.id, c\.message_count)|"position" >/;

  /** The fewest of several tries, since the sweeps and other tests' polling only ever add queries. */
  async function countQueries(team, first) {
    const counts = [];
    while (counts.length < 5) {
      const queries = await queriesDuring(async () => {
        expect((await team.get(NESTED, { first })).nodes).toHaveLength(first);
      });
      counts.push(queries.filter((query) => !BACKGROUND.test(query)).length);
    }
    return Math.min(...counts);
  }

  it('takes as many SQL queries for 50 as for 5', async () => {
    const team = await newWorkspace();
    const options = {
      team,
      log: ['OUTPUT_PHONE', 'INPUT_PERSONAL_DATA'],
      model: () => says('É (11) 98765-4321.'),
    };
    for (let agents = 0; agents < 10; agents += 1) {
      const first = await startChat(options);
      const others = await Promise.all([1, 2, 3, 4].map(() => first.another()));
      await Promise.all([first, ...others].map((chat) => chat.contactSays('CPF 529.982.247-25')));
    }

    const forFive = await countQueries(team, 5);
    expect(forFive).toBeGreaterThan(10);
    expect(await countQueries(team, 50)).toBe(forFive);
  });
});
