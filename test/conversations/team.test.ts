import { describe, expect, it } from 'vitest';
import { startChat } from '../support/chat.js';
import * as api from '../support/generated/graphql.js';
import { calls, errs, says } from '../support/model.js';
import { sql } from '../support/server.js';
import { bookingTrigger, startService } from '../support/service.js';
import { newKey } from '../support/workspace.js';

const ATTENDANT = ['CONVERSATIONS_READ', 'CONVERSATIONS_WRITE'];

describe('the team', () => {
  it('takes a conversation over with a message, which names its member', async () => {
    const chat = await startChat();
    await chat.teamSays('Olá!', await newKey(chat.team, ATTENDANT, { name: 'Recepção' }));

    expect(await chat.contactSays('Oi')).toEqual([]);
    expect(await chat.state()).toMatchObject({
      status: 'TEAM',
      assignee: { name: 'Recepção' },
      messages: {
        nodes: [{ author: 'TEAM', sender: { name: 'Recepção' } }, { author: 'CONTACT' }],
      },
    });
  });

  it('gets one claim of two at once, unless the second insists', async () => {
    const chat = await startChat();
    const members = [await newKey(chat.team, ATTENDANT), await newKey(chat.team, ATTENDANT)];
    const claim = (member, force) =>
      member.problems(api.SetStatusDocument, { id: chat.id, status: 'TEAM', force });

    const results = await Promise.all(members.map((member) => claim(member, false)));
    expect(results.flat()).toEqual(['CONFLICT id']);
    expect(await claim(members[results.findIndex((found) => found.length > 0)], true)).toEqual([]);
  });

  it('adds and removes tags, and filters by them', async () => {
    const chat = await startChat();
    await chat.another();
    const variables = { id: chat.id, tag: 'VIP "ouro"?' };
    const tagged = () =>
      chat.team.get(api.ConversationsDocument, { filter: { tag: variables.tag } });

    await chat.team.change(api.AddTagDocument, variables);
    await chat.team.change(api.AddTagDocument, variables);
    expect((await tagged()).nodes).toEqual([{ id: chat.id }]);
    await chat.team.change(api.RemoveTagDocument, variables);
    expect((await tagged()).nodes).toEqual([]);
    expect((await chat.events()).slice(1)).toMatchObject([
      { __typename: 'TagAdded' },
      { __typename: 'TagRemoved' },
    ]);
  });

  it('resolves, which removes the system tags only, until the contact writes again', async () => {
    const chat = await startChat({ model: [errs(400), says('Olá de novo!')] });
    await chat.contactSays('Oi');
    await chat.contactSays('Sem resposta');
    for (const tag of ['Caso não previsto', 'VIP']) {
      await chat.team.change(api.AddTagDocument, { id: chat.id, tag });
    }

    expect(await chat.setStatus('RESOLVED')).toMatchObject({ tags: ['VIP'] });
    expect(await chat.contactSays('Voltei')).toEqual(['Olá de novo!']);
    expect((await chat.state()).status).toBe('AGENT');
  });

  it('returns many conversations at once, all or none', async () => {
    const one = await startChat();
    const two = await one.another();
    for (const chat of [one, two]) await chat.setStatus('WAITING_TEAM');
    const giveBack = (ids) => one.team.problems(api.ReturnConversationsDocument, { ids });

    expect(await giveBack([one.id, one.agentId])).toEqual(['NOT_FOUND ids.1']);
    expect((await one.state()).status).toBe('WAITING_TEAM');
    expect(await giveBack([one.id, two.id])).toEqual([]);
    expect(await two.state()).toMatchObject({ status: 'AGENT', tags: [] });
  });

  it("loses a conversation to the agent after the agent's minutes of silence", async () => {
    const silent = await startChat({ agent: { returnAfterMinutes: 30 } });
    const [active, waiting] = [await silent.another(), await silent.another()];
    await Promise.all([silent.teamSays('Olá'), active.teamSays('Olá')]);
    await waiting.setStatus('WAITING_TEAM');
    const age = (chat, minutes) =>
      sql(
        `update conversation set last_activity_at = now() - make_interval(mins => ?) where id = ?`,
        [minutes, chat.id],
      );

    await age(active, 25);
    await age(waiting, 60);
    await age(silent, 31);

    await expect.poll(async () => (await silent.state()).status).toBe('AGENT');
    expect((await active.state()).status).toBe('TEAM');
    expect((await waiting.state()).status).toBe('WAITING_TEAM');
  });
});

describe('the waiting queue', () => {
  it('lists the longest wait first, page by page', async () => {
    const first = await startChat();
    const [second, third] = [await first.another(), await first.another()];
    for (const chat of [third, first, second]) await chat.setStatus('WAITING_TEAM');
    await third.send('Ainda estou esperando');

    const page = (after) =>
      first.team.get(api.ConversationsDocument, {
        filter: { status: 'WAITING_TEAM' },
        first: 2,
        after,
      });
    const one = await page();
    const two = await page(one.pageInfo.endCursor);

    expect([...one.nodes, ...two.nodes].map(({ id }) => id)).toEqual([
      third.id,
      first.id,
      second.id,
    ]);
    expect([one, two].map(({ pageInfo }) => pageInfo.hasNextPage)).toEqual([true, false]);
  });

  it('shows the reason, and the writes that already ran', async () => {
    const chat = await startChat({
      triggers: [bookingTrigger(await startService())],
      model: [calls('agendar', { hora: '14h' }), errs(400)],
    });

    await chat.contactSays('Marque');
    expect(await chat.state()).toMatchObject({
      handoff: { reason: 'MODEL_ERROR' },
      writes: [{ triggerName: 'agendar', status: 'SUCCEEDED' }],
    });
  });
});
