import { setImmediate as nextTurn } from 'node:timers/promises';
import { parse } from 'graphql';
import { describe, expect, it, vi } from 'vitest';
import { SharedResults } from '../../src/api/shared-results.js';
import { startChat } from '../support/chat.js';
import { EventCursorDocument } from '../support/generated/graphql.js';
import { newKey } from '../support/workspace.js';

const FOLLOW = `subscription ($id: ID!, $after: String, $withText: Boolean!) {
  conversationEvents(conversationId: $id, after: $after) {
    ... on MessageAdded { message { text @include(if: $withText) sender { name } } }
  }
}`;
const STAFF = {
  kind: 'staff',
  workspaceId: 'w',
  permissions: ['CONVERSATIONS_READ'],
  agentId: null,
};
const EVENT = { cursor: '1' };

function subscriber(shared, run, { actor = {}, variables = {}, source = FOLLOW } = {}) {
  const id = crypto.randomUUID();
  const contextValue = { actor: { ...STAFF, id, ...actor }, caller: { address: id } };
  const args = { document: parse(source), variableValues: variables, contextValue };
  return shared.join(args, run);
}

/** How many executions two subscribers need for one event, when the second differs like this. */
async function runsWith(difference, event = EVENT) {
  const [shared, run] = [new SharedResults(), vi.fn(async () => ({}))];
  await Promise.all([subscriber(shared, run)(EVENT), subscriber(shared, run, difference)(event)]);
  return run.mock.calls.length;
}

describe('subscribers to one event', () => {
  it('share an execution, whichever key and cursor they began with', async () => {
    expect(await runsWith({ variables: { after: 'another' } })).toBe(1);
  });

  it.each([
    { actor: { workspaceId: 'another' } },
    { actor: { permissions: ['CONVERSATIONS_READ', 'AGENTS_MANAGE'] } },
    { actor: { agentId: 'one' } },
    { variables: { withText: null } },
    { source: FOLLOW.replace('name', 'id') },
  ])('share none when one has %j', async (difference) => {
    expect(await runsWith(difference)).toBe(2);
  });

  it('share none with another event, or with a later tick', async () => {
    expect(await runsWith({}, { cursor: '2' })).toBe(2);

    const [shared, run] = [new SharedResults(), vi.fn(async () => ({}))];
    await subscriber(shared, run)(EVENT);
    await nextTurn();
    await subscriber(shared, run)(EVENT);
    expect(run).toHaveBeenCalledTimes(2);
  });

  it.each([
    ['who they are', ({ actor }) => actor.id],
    ['where they call from', ({ caller }) => caller.address],
  ])('each get their own result from a resolver that reads %s', async (_name, read) => {
    const shared = new SharedResults();
    const run = async (_event, requester) => ({ data: read(requester) });
    const [first, second] = await Promise.all([1, 2].map(() => subscriber(shared, run)(EVENT)));
    expect(first.data).not.toBe(second.data);
  });

  it("get their own fields, and the contact none of the team's", async () => {
    const chat = await startChat();
    const reader = await newKey(chat.team, ['CONVERSATIONS_READ']);
    const after = await chat.team.get(EventCursorDocument);
    const follow = (client, withText) => client.subscribe(FOLLOW, { id: chat.id, after, withText });
    const feeds = [follow(reader, true), follow(reader, false), follow(chat.contact, true)];
    const latest = () => feeds.map(({ items }) => items.at(-1)?.message);

    // The first message finds them still connecting, and the second finds them all waiting.
    const sender = { name: expect.any(String) };
    for (const text of ['Olá', 'Tudo bem?']) {
      await chat.teamSays(text);
      await expect.poll(latest).toEqual([{ text, sender }, { sender }, { text, sender: null }]);
    }
  });
});
