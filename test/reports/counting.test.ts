import { describe, expect, it } from 'vitest';
import { EVENTS_AT_ONCE } from '../../src/conversations/events/event-follower.js';
import { countVisits } from '../../src/reports/counting/count-visits.js';
import { localTimeSql, periodOf } from '../../src/reports/report-period.js';
import { contactIdOf, erase } from '../privacy/history.js';
import { Client } from '../support/client.js';
import * as api from '../support/generated/graphql.js';
import { serveProgram } from '../support/program.js';
import { serverSettings, sharedServer, sql } from '../support/server.js';
import { inDatabase } from '../support/stored.js';
import { letHoursPass, startCountedChat, totalsOf, visitsOf, visitWithTeam } from './support.js';

const conversation = { contact: { name: 'Marta' } };
const ONE_VISIT = { visits: 1, neededTeam: 1, handoffs: 1, teamWait: { answered: 1 }, credits: 1 };
const NAMELESS = { conversation: null, firstMessageId: null };

async function workspaceOf({ id }) {
  return (await sql('select workspace_id from conversation where id = ?', [id]))[0].workspace_id;
}

describe('counting', () => {
  it('takes in a history from before the upgrade', { timeout: 240_000 }, async () => {
    const settings = { ...(await serverSettings()), CRIVO_ADMIN_KEY: 'key-for-this-test' };
    const before = await serveProgram(settings);
    await visitWithTeam(
      await startCountedChat({ team: new Client(before.url, settings.CRIVO_ADMIN_KEY) }),
    );
    await before.stop('SIGTERM');
    await inDatabase(settings, (query) =>
      query(`drop table visit_result, visit, visit_cursor;
        drop index usage_record_conversation_id_created_at_index;
        delete from mikro_orm_migrations where name like '____-visits'`),
    );

    const after = await serveProgram(settings);

    const team = new Client(after.url, settings.CRIVO_ADMIN_KEY);
    expect(await totalsOf({ team })).toMatchObject(ONE_VISIT);
  });

  it('counts once, after a crash and with many readers at a time', async () => {
    const chat = await startCountedChat();
    await visitWithTeam(chat);
    const workspaceId = await workspaceOf(chat);
    const crashing = (await sharedServer()).services.db.transaction(async ({ em }) => {
      await countVisits(em, workspaceId);
      throw new Error('Crashed before the commit');
    });
    await expect(crashing).rejects.toThrow('Crashed');

    for (const visits of [1, 2]) {
      const all = await Promise.all(Array.from({ length: 6 }, () => totalsOf(chat)));
      for (const totals of all) expect(totals).toMatchObject({ visits, handoffs: visits });
      await visitWithTeam(chat);
    }
  });

  it('goes through a long stretch with gaps by itself, with no reader', async () => {
    const chat = await startCountedChat();
    const workspaceId = await workspaceOf(chat);
    await chat.contactSays('Oi');
    await chat.setStatus('WAITING_TEAM');
    await sql(
      `with moved as (
         update event_counter set position = position + 1e9 where workspace_id = ? returning *)
       insert into conversation_event (id, workspace_id, position, conversation_id, agent_id, mode,
         type, is_for_contact, data, at)
       select gen_random_uuid(), workspace_id, position - 7 * n, ?, ?, 'LIVE', 'TurnEnded', true, '{}', now()
       from moved, generate_series(1, ?) as n`,
      [workspaceId, chat.id, chat.agentId, 2.5 * EVENTS_AT_ONCE],
    );
    const counted = 'select from visit_cursor where workspace_id = ? and position > 1e9';
    await expect.poll(() => sql(counted, [workspaceId])).toHaveLength(1);
    await chat.teamSays('Olá');
    await chat.setStatus('RESOLVED');

    expect(await totalsOf(chat)).toMatchObject(ONE_VISIT);
  });

  it('reads the hour on both sides of a change of the clocks', async () => {
    const period = periodOf({ from: '2027-03-13', to: '2027-03-15' }, 'America/New_York');
    const rows = await sql(
      `select to_char(${localTimeSql('at', period)}, 'DD HH24:MI') as local
       from unnest(array[?]::timestamptz[]) as at`,
      [['2027-03-14T06:59Z', '2027-03-14T07:00Z', '2027-03-16T03:59Z']],
    );

    expect(rows.map(({ local }) => local)).toEqual(['14 01:59', '14 03:00', '15 23:59']);
    expect(period.until).toEqual(new Date('2027-03-16T04:00Z'));
  });
});

describe('the totals stay, with nothing that leads to the contact,', () => {
  const DELETIONS = {
    'an erasure': async (chat) => erase(chat.team, await contactIdOf(chat)),
    'deleting the conversation': ({ team, id }) =>
      team.change(api.DeleteConversationDocument, { id }),
    'deleting the agent': ({ team, agentId: id }) =>
      team.change(api.DeleteAgentDocument, { id, withConversations: true }),
  };

  it.each(Object.keys(DELETIONS))('after %s, though no report was read before', async (name) => {
    const chat = await startCountedChat({ conversation });
    await visitWithTeam(chat);

    await DELETIONS[name](chat);

    expect(await sql('select from visit where conversation_id = ?', [chat.id])).toEqual([]);
    expect(await totalsOf(chat, { agentId: chat.agentId })).toMatchObject(ONE_VISIT);
    expect(await visitsOf(chat)).toMatchObject([NAMELESS]);
    const { csv } = await chat.team.get(api.ReportAsCsvDocument, { by: 'AGENT' });
    expect(csv).toContain(
      name === 'deleting the agent' ? '"Agente excluído";1;' : '"Atendente";1;',
    );
  });

  it('after the retention period, in a conversation that goes on', async () => {
    const chat = await startCountedChat({ conversation });
    await visitWithTeam(chat);
    await letHoursPass(chat, 10 * 24);
    await chat.contactSays('Voltei');

    await chat.team.change(api.SaveRetentionPolicyDocument, { days: 7 });
    await expect.poll(() => chat.delivered()).toHaveLength(1);

    expect(await totalsOf(chat)).toMatchObject({ ...ONE_VISIT, visits: 2, credits: 2 });
    expect(await visitsOf(chat)).toMatchObject([
      NAMELESS,
      { conversation: { id: chat.id }, firstMessageId: expect.any(String) },
    ]);
  });
});

it("a contact's export holds their visits", async () => {
  const chat = await startCountedChat({ conversation });
  await visitWithTeam(chat);
  await totalsOf(chat);

  const id = await contactIdOf(chat);
  const { data } = await chat.team.change(api.ExportContactDataDocument, { id });

  expect(data.visits).toMatchObject([
    { conversationId: chat.id, results: [{ kind: 'HANDOFF', reason: 'TEAM_REQUEST' }] },
  ]);
});
