import { describe, expect, it } from 'vitest';
import { startChat } from '../support/chat.js';
import * as api from '../support/generated/graphql.js';
import { errs, passes, says } from '../support/model.js';
import { sql } from '../support/server.js';

const PHONE = says('Ligue para (11) 98765-4321.');

/** Five drafts: one passed, one passed with a judge error, one logged, one rerun, one handed off. */
async function playDay() {
  const chat = await startChat({
    enforce: ['OUTPUT_PHONE', 'OUTPUT_BREAKS_RULE'],
    log: ['OUTPUT_EMAIL'],
    guardrails: [{ kind: 'INPUT_OFFENSIVE', action: 'BLOCK' }],
    model: [says('Olá!'), says('Claro.'), says('É dono@example.com'), PHONE, PHONE],
    judge: [passes, errs(401), passes, passes, passes],
  });
  for (const text of ['Oi', 'Ajuda?', 'Vai se foder', 'E-mail?', 'Celular?'])
    await chat.contactSays(text);
  return chat;
}

describe('guardrailStats', () => {
  it('counts drafts, failures by check, days and screenings', async () => {
    const { team } = await playDay();
    const stats = await team.get(api.StatsDocument);

    expect(stats).toMatchObject({
      reviewed: 5,
      rejected: 3,
      rerun: 1,
      handedOff: 1,
      errors: 1,
      byKind: [
        { kind: 'OUTPUT_PHONE', count: 2, precision: null },
        { kind: 'OUTPUT_EMAIL', count: 1 },
      ],
      screening: {
        screened: 5,
        flagged: 1,
        blocked: 1,
        byKind: [{ kind: 'INPUT_OFFENSIVE', count: 1 }],
      },
    });
    expect(stats.byDay).toHaveLength(7);
    expect(stats.byDay.reduce((sum, day) => sum + day.reviewed, 0)).toBe(5);
  });

  it("keeps to its agent, and to its days in the workspace's zone", async () => {
    const chat = await playDay();
    const { team } = chat;
    const idle = await startChat({ team });
    // 01:00 UTC is still the day before in São Paulo.
    const [{ day }] = await sql(
      `update review set created_at = date_trunc('day', now(), 'UTC') - interval '9 days 23 hours'
       where conversation_id = ? and outcome = 'RERUN'
       returning to_char(created_at at time zone 'UTC' - interval '1 day', 'YYYY-MM-DD') as day`,
      [chat.id],
    );

    expect(await team.get(api.StatsDocument, { agentId: idle.agentId })).toMatchObject({
      reviewed: 0,
    });
    expect(await team.get(api.StatsDocument)).toMatchObject({ reviewed: 4, rerun: 0 });
    const month = await team.get(api.StatsDocument, { days: 30 });
    expect(month.byDay).toContainEqual({ date: day, reviewed: 1, rejected: 1 });
  });

  it("gives each check's precision from the team's marks", async () => {
    const chat = await playDay();
    const [email, phone, phoneAgain] = (await chat.reviews()).flatMap(({ findings }) => findings);
    const mark = ({ id }, value) => chat.team.change(api.MarkFindingDocument, { id, mark: value });

    await mark(phone, 'RIGHT');
    await mark(phoneAgain, 'WRONG');
    await mark(email, 'WRONG');
    await mark(email, null);

    expect((await chat.team.get(api.StatsDocument)).byKind).toMatchObject([
      { kind: 'OUTPUT_PHONE', markedRight: 1, markedWrong: 1, precision: 0.5 },
      { kind: 'OUTPUT_EMAIL', markedWrong: 0, precision: null },
    ]);
  });
});

it('lists reviews newest first, by check, outcome and period', async () => {
  const { team } = await playDay();
  const outcomes = async (variables) =>
    (await team.get(api.ReviewsDocument, variables)).nodes.map(({ outcome }) => outcome);
  const inAnHour = new Date(Date.now() + 3_600_000).toISOString();
  const { pageInfo } = await team.get(api.ReviewsDocument, { first: 2 });

  expect(await outcomes({ filter: { kind: 'OUTPUT_PHONE' } })).toEqual(['HANDED_OFF', 'RERUN']);
  expect(await outcomes({ filter: { outcomes: ['LOGGED'] } })).toEqual(['LOGGED']);
  expect(await outcomes({ filter: { since: inAnHour } })).toEqual([]);
  expect(await outcomes({ filter: { until: inAnHour } })).toHaveLength(5);
  expect(await outcomes({ after: pageInfo.endCursor })).toEqual(['LOGGED', 'PASSED', 'PASSED']);
});
