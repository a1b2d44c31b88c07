import { describe, expect, it } from 'vitest';
import { startChat } from '../support/chat.js';
import * as api from '../support/generated/graphql.js';
import { calls, errs, fails, held, passes, quotedIn, says, systemOf } from '../support/model.js';
import { bookingTrigger, startService } from '../support/service.js';
import { newKey, newWorkspace } from '../support/workspace.js';

const kind = 'OUTPUT_BREAKS_RULE';
const enforce = (check, config?) => ({
  guardrails: [{ kind: check, action: 'REJECT_AND_RERUN', config }],
});
const echo = (request) => says(request.messages.at(-1).content);

async function start({ team, agentId }, input) {
  const { id } = (await team.change(api.StartBacktestDocument, { agentId, input })).backtest;
  return { id, read: () => team.get(api.BacktestDocument, { id }) };
}

async function finish(chat, input, status = 'DONE') {
  const { read } = await start(chat, input);
  await expect.poll(async () => (await read()).status).toBe(status);
  return read();
}

async function withDrafts(drafts, options) {
  const chat = await startChat({ model: echo, log: ['OUTPUT_EMAIL'], ...options });
  for (const draft of drafts) await chat.contactSays(draft);
  return chat;
}

describe('a backtest', () => {
  it('shows what enforcing a check would withhold, and changes nothing', async () => {
    const chat = await withDrafts(['Olá!', 'Ligue (11) 98765-4321', 'É a@example.com'], {
      judge: [],
    });
    const snapshot = () =>
      Promise.all([chat.state(), chat.reviews(), chat.team.get(api.StatsDocument)]);
    const before = await snapshot();

    expect(await finish(chat, enforce('OUTPUT_PHONE'))).toMatchObject({
      done: 3,
      total: 3,
      summary: {
        changed: 1,
        newlyWithheld: 1,
        newlySent: 0,
        agreement: null,
        byKind: [{ before: 0, after: 1 }],
      },
      changes: {
        nodes: [{ before: 'PASSED', after: 'RERUN', review: { draft: 'Ligue (11) 98765-4321' } }],
      },
    });
    expect(await snapshot()).toEqual(before);
  });

  it('shows what switching a check off would let out', async () => {
    const chat = await startChat({
      enforce: ['OUTPUT_PHONE'],
      model: [says('É (11) 98765-4321'), says('Não.')],
    });
    await chat.contactSays('Celular?');

    const { summary } = await finish(chat, {
      guardrails: [{ kind: 'OUTPUT_PHONE', action: 'LOG', enabled: false }],
    });
    expect(summary).toMatchObject({ newlySent: 1, byKind: [{ before: 1, after: 0 }] });
  });

  it('judges against the evidence of the time, and runs no trigger', async () => {
    const service = await startService({ body: 'reserva 77' });
    const chat = await startChat({
      agent: { instructions: 'Instruções antigas.' },
      log: ['OUTPUT_EMAIL'],
      triggers: [bookingTrigger(service)],
      model: [calls('agendar', { hora: '14h' }), says('Feito.')],
      judge: [passes],
    });
    await chat.contactSays('Marque');
    await chat.team.change(api.UpdateAgentDocument, {
      id: chat.agentId,
      input: { instructions: 'Novas.' },
    });

    await finish(chat, enforce(kind));

    expect(quotedIn(chat.model.judgeRequests[0])).toMatchObject({
      instructions: 'Instruções antigas.',
      triggerCalls: [{ result: 'reserva 77' }],
      draft: 'Feito.',
    });
    expect(service.requests).toHaveLength(1);
    const { usage } = await chat.team.data(api.UsageDocument);
    expect(usage.byPurpose).toContainEqual({ purpose: 'BACKTEST', calls: 1 });
  });

  it("tries a decision without saving it, and says how it agrees with the team's marks", async () => {
    const question = 'A resposta fala de domingo?';
    const judge = (request) => {
      const isProposed = systemOf(request).includes(question);
      return (!isProposed || quotedIn(request).draft.includes('domingo') ? fails(kind) : passes)(
        request,
      );
    };
    const marks = {
      'domingo a': 'RIGHT',
      'domingo b': 'WRONG',
      'segunda c': 'WRONG',
      'segunda d': 'WRONG',
    };
    const chat = await withDrafts(Object.keys(marks), { log: [kind], judge });
    await expect.poll(() => chat.outcomes()).toEqual(Array(4).fill('LOGGED'));
    for (const { draft, findings } of await chat.reviews()) {
      await chat.team.change(api.MarkFindingDocument, { id: findings[0].id, mark: marks[draft] });
    }

    const { summary } = await finish(chat, { decisions: [{ kind, question }] });

    expect(summary).toMatchObject({
      changed: 2,
      agreement: 0.75,
      byKind: [{ before: 4, after: 2, rightKept: 1, rightLost: 0, wrongCleared: 2, wrongKept: 1 }],
    });
    expect(await chat.team.get(api.DecisionVersionsDocument, { kind })).toHaveLength(1);
  });

  it('shows its progress, and can be cancelled', async () => {
    const slow = held(passes);
    const judge = (request) => (quotedIn(request).draft === '8' ? slow(request) : passes(request));
    const chat = await withDrafts([...'12345678'], { judge });
    const { id, read } = await start(chat, enforce(kind));

    await slow.reached;
    await expect.poll(read).toMatchObject({ status: 'RUNNING', done: 3, total: 8 });
    await chat.team.change(api.CancelBacktestDocument, { id });
    slow.release();

    await expect.poll(read).toMatchObject({ status: 'CANCELLED', done: 4 });
    expect(chat.model.judgeRequests).toHaveLength(4);
  });

  it('counts a draft that the judge failed on apart, and not as a pass', async () => {
    const chat = await withDrafts(['Olá!'], { judge: () => errs(500) });

    expect((await finish(chat, enforce(kind))).summary).toMatchObject({ errors: 1, changed: 0 });
  });

  it('stops at the monthly cap, unless it needs no model', async () => {
    const chat = await withDrafts(['Olá!'], { judge: [] });
    await chat.team.change(api.UpdateWorkspaceDocument, { input: { monthlyCreditCap: 0 } });

    expect(await finish(chat, enforce(kind), 'CAPPED')).toMatchObject({ done: 0 });
    expect(await finish(chat, enforce('OUTPUT_PHONE'))).toMatchObject({ done: 1 });
  });

  it.each([
    ['input', {}],
    ['input.guardrails.0.kind', { guardrails: [{ kind: 'INPUT_OFFENSIVE', action: 'LOG' }] }],
    ['input.decisions.0.kind', { decisions: [{ kind: 'OUTPUT_PHONE', question: 'Sim?' }] }],
    ['input.limit', { ...enforce(kind), limit: 2_001 }],
  ])('refuses a bad %s', async (field, input) => {
    const { team, agentId } = await startChat();

    expect(await team.problems(api.StartBacktestDocument, { agentId, input })).toEqual([
      `INVALID ${field}`,
    ]);
  });

  it('is closed to another workspace, and to a key that may not read drafts', async () => {
    const chat = await startChat();
    const { id } = await start(chat, enforce('OUTPUT_PHONE'));
    const stranger = await newWorkspace();

    expect(await stranger.get(api.BacktestDocument, { id })).toBeNull();
    expect(await stranger.problems(api.CancelBacktestDocument, { id })).toEqual(['NOT_FOUND id']);
    expect(
      await (await newKey(chat.team, ['AGENTS_MANAGE'])).errorCode(api.BacktestDocument, { id }),
    ).toBe('FORBIDDEN');
  });
});
