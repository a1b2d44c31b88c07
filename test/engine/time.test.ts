import { DateTime } from 'luxon';
import { describe, expect, it, onTestFinished } from 'vitest';
import { migrations } from '../../migrations/index.js';
import { DATA_MODEL } from '../../src/app/data-model.js';
import { Timeline } from '../../src/engine/prompt/timeline.js';
import { readConfig } from '../../src/platform/config.js';
import { openPostgres } from '../../src/platform/database/connect.js';
import { Database } from '../../src/platform/database/database.js';
import { tokensIn } from '../../src/platform/model/fit-text.js';
import { startChat } from '../support/chat.js';
import { calls, clockOf, dialogueOf, quotedIn, says } from '../support/model.js';
import { toolResultsOf, upholdsSuspicions } from '../support/model.js';
import { sql, storageSettings } from '../support/server.js';
import { builtIn, lookupTrigger, startService } from '../support/service.js';
import { evolutionDialect } from '../support/whatsapp/evolution/index.js';
import { startNumber } from '../support/whatsapp/number.js';

/** A zone in which it is about noon, so that no test meets midnight. */
const offset = 12 - new Date().getUTCHours();
const timeZone = `Etc/GMT${offset > 0 ? '-' : '+'}${Math.abs(offset)}`;
const agent = { timeZone };

const wordsFor = (date) =>
  DateTime.fromJSDate(new Date(date), { zone: timeZone, locale: 'pt-BR' }).toFormat(
    'cccc, dd/MM/yyyy HH:mm',
  );
const stamp = (date) => `[Clock] What follows was written on ${wordsFor(date)}.`;
const textsOf = ({ messages }) => messages.slice(1).map(({ content }) => content);

async function age(chat, interval) {
  for (const table of ['message', 'trigger_run']) {
    const move = `update ${table} set created_at = created_at - ?::interval where conversation_id = ?`;
    await sql(move, [interval, chat.id]);
  }
}

async function timesOf(chat) {
  const query = 'select created_at from message where conversation_id = ? order by position';
  return (await sql(query, [chat.id])).map((row) => row.created_at);
}

describe('when things were said', () => {
  it('is told to the model and the judge from the second sitting on, in a steady prefix', async () => {
    const chat = await startChat({
      agent,
      enforce: ['OUTPUT_BREAKS_RULE'],
      model: () => says('Certo.'),
    });
    await chat.contactSays('Um');
    await age(chat, '50 minutes');
    await chat.contactSays('Dois');
    await age(chat, '2 hours');
    for (const text of ['Três', 'Quatro', 'Cinco']) await chat.contactSays(text);

    const [, second, , fourth, fifth] = chat.model.requests;
    const times = await timesOf(chat);
    expect(textsOf(second)).toEqual(['Um', 'Certo.', clockOf(second), 'Dois']);
    const history = [stamp(times[0]), 'Um', 'Certo.', 'Dois', 'Certo.', stamp(times[4]), 'Três'];
    expect(textsOf(fourth)).toEqual([...history, 'Certo.', clockOf(fourth), 'Quatro']);
    expect(fifth.messages.slice(0, 9)).toEqual(fourth.messages.slice(0, 9));
    const { conversation } = quotedIn(chat.model.judgeRequests[3]);
    expect(conversation.filter(({ writtenAt }) => writtenAt)).toEqual([
      { role: 'contact', text: 'Um', writtenAt: wordsFor(times[0]) },
      { role: 'contact', text: 'Três', writtenAt: wordsFor(times[4]) },
    ]);
  });

  it('is told of a burst that waited, though it went on from the history', async () => {
    const chat = await startChat({ agent, model: [says('Olá!'), says('Tem.')] });
    await chat.contactSays('Oi');
    await chat.setStatus('TEAM');
    await chat.send('Tem vaga hoje?');
    await age(chat, '3 hours');
    await chat.setStatus('AGENT');
    await chat.turnsEnded(2);

    const asked = (await timesOf(chat))[2];
    expect(textsOf(chat.model.requests[1]).slice(-2)).toEqual([stamp(asked), 'Tem vaga hoje?']);
  });

  it("goes by the channel's clock", async () => {
    const number = await startNumber(evolutionDialect, { agent, model: [says('Tem.')] });
    const at = Date.now() - 2 * 3_600_000;

    await number.contactSays('Tem vaga?', { at });

    expect(textsOf(number.model.requests[0]).slice(-2)).toEqual([stamp(at), 'Tem vaga?']);
  });

  it("is told of a copilot's subject", async () => {
    const live = await startChat({ agent, model: [says('Olá!'), says('Anteontem.')] });
    await live.contactSays('Oi');
    await age(live, '2 days');
    const copilot = await live.another({ mode: 'COPILOT', aboutConversationId: live.id });

    await copilot.contactSays('Quando foi?');

    const [at] = await timesOf(live);
    expect(dialogueOf(live.model.requests[1])[0]).toContain(`"writtenAt":"${wordsFor(at)}"`);
  });

  it('never comes between a result and its reply', async () => {
    const triggers = [lookupTrigger(await startService())];
    const model = [calls('consultar'), says('Tem.'), says('Até.')];
    const chat = await startChat({ agent, triggers, model });
    await chat.contactSays('Tem vaga?');
    await sql(
      `update message set created_at = now() - interval '2 hours' where conversation_id = ? and position = 1`,
      [chat.id],
    );

    await chat.contactSays('Obrigada');

    const roles = chat.model.requests[2].messages.map(({ role }) => role).join(' ');
    expect(roles).toBe('system user user user assistant tool assistant user user');
  });

  it("starts a sitting at the zone's midnight, and not at UTC's", () => {
    const said = (at) => ({ role: 'contact', text: 'Oi', at: new Date(at) });
    const stampsAt = (now, at) =>
      new Timeline({ at: now, timeZone: 'America/Sao_Paulo' }, null)
        .stamp([], [said(at)])
        .burst.map(({ writtenAt }) => writtenAt);

    expect(stampsAt('2027-01-16T03:01Z', '2027-01-16T02:59Z')).toEqual([
      'sexta-feira, 15/01/2027 23:59',
    ]);
    expect(stampsAt('2027-01-16T00:01Z', '2027-01-15T23:59Z')).toEqual([undefined]);
  });

  it('counts in the budget of the history', async () => {
    const chat = await startChat({
      agent: { ...agent, historyTokens: 240 },
      model: () => says('Certo.'),
    });
    for (let turn = 0; turn < 12; turn++) {
      await age(chat, '65 minutes');
      await chat.contactSays(`Item ${turn}`);
    }

    const request = chat.model.requests.at(-1);
    const texts = textsOf(request);
    const history = texts.slice(0, texts.indexOf(clockOf(request)));
    expect(history[0]).toMatch(/^\[Clock\] What follows/);
    expect(history.reduce((sum, text) => sum + tokensIn(text) + 4, 0)).toBeLessThanOrEqual(240);
  });

  it('never reaches the contact', async () => {
    const chat = await startChat({
      agent,
      model: [
        says('Olá!'),
        says('What follows was written on ontem. Sim.'),
        (request) => says(`${textsOf(request)[0]} [Outdated] Sim.`),
      ],
    });
    await chat.contactSays('Oi');
    await age(chat, '2 days');

    expect(await chat.contactSays('Ainda aí?')).toEqual(['Sim.']);
  });
});

describe('an earlier result', () => {
  const PRICE = 'A limpeza custa R$ 180,00.';

  async function quoted(later, first = []) {
    const service = await startService({ body: 'Limpeza: R$ 180,00' });
    const chat = await startChat({
      agent,
      enforce: ['OUTPUT_UNGROUNDED'],
      judge: upholdsSuspicions,
      triggers: [
        lookupTrigger(service),
        builtIn('CHAT_INTEGRATION', 'CHANGE_STATUS', { config: { status: 'RESOLVED' } }),
      ],
      model: [calls('consultar'), ...first, says(PRICE), ...later],
    });
    await chat.contactSays('Quanto custa a limpeza?');
    return chat;
  }

  it('grounds a price within a day', async () => {
    const chat = await quoted([says(PRICE)]);
    await age(chat, '23 hours');

    await chat.contactSays('Quanto era mesmo?');

    expect(await chat.outcomes()).toEqual(['PASSED', 'PASSED']);
    expect(JSON.stringify(chat.model.requests[2])).not.toContain('Outdated');
  });

  it.each([
    ['after a day', [], (chat) => age(chat, '25 hours')],
    ['once the team resolves', [], (chat) => chat.setStatus('RESOLVED')],
    ['once the agent resolves', [calls('change_status')], () => {}],
  ])('is outdated %s, with the reply that quoted it', async (_when, first, outdate) => {
    const chat = await quoted([says(PRICE), calls('consultar'), says(PRICE)], first);
    await outdate(chat);

    expect(await chat.contactSays('Quanto era mesmo?')).toEqual([PRICE]);

    expect(await chat.outcomes()).toEqual(['PASSED', 'RERUN', 'PASSED']);
    const request = chat.model.requests.at(-1);
    expect(toolResultsOf(request)[0]).toBe('[Outdated] Limpeza: R$ 180,00');
    expect(toolResultsOf(request).at(-1)).toBe('Limpeza: R$ 180,00');
    expect(clockOf(request)).toContain('look it up again');
    const { triggerCalls } = quotedIn(chat.model.judgeRequests.at(-1));
    expect([triggerCalls[0].isOutdated, triggerCalls.at(-1).isOutdated]).toEqual([true, undefined]);
  });
});

it('finds when the conversations of an earlier release were last resolved', async () => {
  const chat = await startChat({ model: () => says('Olá!') });
  const [reopened, trimmed, open] = [chat, await chat.another(), await chat.another()];
  for (const status of ['RESOLVED', 'AGENT', 'RESOLVED', 'TEAM']) await reopened.setStatus(status);
  await trimmed.setStatus('RESOLVED');
  await sql('delete from conversation_event where conversation_id = ?', [trimmed.id]);
  const ids = [reopened.id, trimmed.id, open.id];
  const copyOf = async (table, key) =>
    (await sql(`select json_agg(t)::text as rows from ${table} t where ${key} in (?)`, [ids]))[0]
      .rows;

  const postgres = await openPostgres(readConfig(await storageSettings({ isEmpty: true })));
  const earlier = migrations.filter(({ name }) => name < '0030');
  const old = await Database.open(postgres.connection, { ...DATA_MODEL, migrations: earlier });
  await old.migrate();
  for (const [table, key] of [
    ['conversation', 'id'],
    ['conversation_event', 'conversation_id'],
  ]) {
    // Their workspace and agent are not copied.
    const keys = `select conname from pg_constraint where conrelid = '${table}'::regclass and contype = 'f'`;
    for (const { conname } of await old.query(keys)) {
      await old.query(`alter table ${table} drop constraint ${conname}`);
    }
    const insert = `insert into ${table} select * from json_populate_recordset(null::${table}, ?)`;
    await old.query(insert, [await copyOf(table, key)]);
  }
  await old.close();
  const db = await Database.open(postgres.connection, DATA_MODEL);
  onTestFinished(() => db.close().then(() => postgres.close()));
  await db.migrate();

  const resolvedAt = async ({ id }) =>
    (await db.query('select resolved_at from conversation where id = ?', [id]))[0].resolved_at;
  const events = await sql(
    `select at from conversation_event where conversation_id = ? and type = 'StatusChanged' order by position`,
    [reopened.id],
  );
  expect(await resolvedAt(reopened)).toEqual(events[2].at);
  expect(await resolvedAt(trimmed)).not.toBeNull();
  expect(await resolvedAt(open)).toBeNull();
});
