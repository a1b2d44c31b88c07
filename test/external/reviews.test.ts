import { describe, expect, it } from 'vitest';
import { HOLDING_MESSAGE } from '../support/chat.js';
import { post, setUpExternal, TRANSPORTS } from '../support/external.js';
import * as api from '../support/generated/graphql.js';
import { errs, fails, held, passes, rules, upholdsSuspicions } from '../support/model.js';

const LEAK = 'Ligue para (11) 98765-4321.';
const CLEAN = 'Não posso passar esse número.';
const PHONE = { enforce: ['OUTPUT_PHONE'] };
const FIGURES = { enforce: ['OUTPUT_UNGROUNDED'], judge: upholdsSuspicions };

async function messagesOf(chat) {
  return (await chat.state()).messages.nodes.map(({ author, text }) => `${author}: ${text}`);
}

describe.each(Object.entries(TRANSPORTS))('a review over %s', (_name, transport) => {
  const setUp = (options) => setUpExternal(options, transport);

  it('says SEND for a good reply, and shows the exchange to the team', async () => {
    const agent = await setUp(PHONE);

    const answer = await agent.review(CLEAN);

    expect(answer).toMatchObject({ verdict: 'SEND', text: CLEAN, guidance: null, findings: [] });
    const chat = agent.chatOf(answer);
    expect(await messagesOf(chat)).toEqual(['CONTACT: Qual o celular?', `AGENT: ${CLEAN}`]);
    expect(await chat.reviews()).toMatchObject([{ id: answer.reviewId, outcome: 'PASSED' }]);
  });

  it('stores a review while no check is enabled', async () => {
    const agent = await setUp({});

    const answer = await agent.review(CLEAN);

    expect(answer).toMatchObject({ verdict: 'SEND', reviewId: expect.any(String) });
    expect(await agent.chatOf(answer).reviews()).toMatchObject([
      { id: answer.reviewId, outcome: 'PASSED' },
    ]);
  });

  it('says RERUN with guidance and no text, then SEND', async () => {
    const agent = await setUp(PHONE);

    const first = await agent.review(LEAK);
    const second = await agent.review(CLEAN, { previousReviewId: first.reviewId });

    expect(first).toMatchObject({
      verdict: 'RERUN',
      text: null,
      findings: [{ kind: 'OUTPUT_PHONE' }],
    });
    expect(first.guidance).toContain(first.findings[0].guidance);
    expect(second).toMatchObject({ verdict: 'SEND', text: CLEAN });
    const chat = agent.chatOf(second);
    expect(await messagesOf(chat)).toEqual(['CONTACT: Qual o celular?', `AGENT: ${CLEAN}`]);
    expect(await chat.outcomes()).toEqual(['RERUN', 'PASSED']);
    expect((await chat.events('ReplyReviewed'))[0].notice).toBe('Resposta revisada');
  });

  it('says HOLD after a bad rerun, and SKIP until the key takes the conversation back', async () => {
    const agent = await setUp(PHONE);
    const { reviewId } = await agent.review(LEAK);

    const holding = await agent.review(LEAK, { previousReviewId: reviewId });

    expect(holding).toMatchObject({
      verdict: 'HOLD',
      text: HOLDING_MESSAGE,
      tags: ['Atendimento Humano'],
    });
    expect(await agent.review(CLEAN, { message: 'Alô?' })).toMatchObject({
      verdict: 'SKIP',
      text: null,
    });
    const chat = agent.chatOf(holding);
    expect(await messagesOf(chat)).toEqual([
      'CONTACT: Qual o celular?',
      `AGENT: ${HOLDING_MESSAGE}`,
      'CONTACT: Alô?',
    ]);
    const stats = await agent.team.get(api.StatsDocument, { agentId: agent.agentId });
    expect(stats).toMatchObject({ rerun: 1, handedOff: 1 });

    expect(await agent.giveBack()).toMatchObject({ status: 'AGENT', tags: [] });
    expect((await agent.review(CLEAN)).verdict).toBe('SEND');
  });

  it('answers a repeated idempotency key once, even at the same moment', async () => {
    const agent = await setUp(PHONE);

    const answers = await Promise.all(
      [1, 2, 3].map(() => agent.review(CLEAN, { idempotencyKey: 'k' })),
    );

    expect(answers.slice(1)).toEqual([answers[0], answers[0]]);
    const chat = agent.chatOf(answers[0]);
    expect(await messagesOf(chat)).toHaveLength(2);
    expect(await chat.outcomes()).toEqual(['PASSED']);
  });

  it('lets a figure rest on the sources, in the rerun too', async () => {
    const agent = await setUp(FIGURES);
    const sources = [{ produto: 'Caneca', preco: 'R$ 49,90' }];

    const first = await agent.review('Custa R$ 39,90.', { sources });
    const second = await agent.review('Custa R$ 49,90.', { previousReviewId: first.reviewId });

    expect([first.verdict, second.verdict]).toEqual(['RERUN', 'SEND']);
  });
});

describe('a review', () => {
  it('takes one idempotency key for a reply and for its rerun', async () => {
    const agent = await setUpExternal(PHONE);
    const { reviewId } = await agent.review(LEAK, { idempotencyKey: 'k' });

    const second = await agent.review(CLEAN, { idempotencyKey: 'k', previousReviewId: reviewId });

    expect(second).toMatchObject({ verdict: 'SEND', text: CLEAN });
  });

  it('takes a single source from a form', async () => {
    const { key } = await setUpExternal(FIGURES);
    const form = new URLSearchParams({
      contactId: '7',
      message: 'Quanto?',
      reply: 'Custa R$ 49,90.',
      sources: 'Caneca: R$ 49,90',
    });

    const answer = await post(
      key,
      '/v1/reviews',
      String(form),
      'application/x-www-form-urlencoded',
    );

    expect(answer.verdict).toBe('SEND');
  });

  it('has one rerun, which a retry repeats without sending it twice', async () => {
    const agent = await setUpExternal(PHONE);
    const { reviewId: previousReviewId } = await agent.review(LEAK);
    const rerun = await agent.review(CLEAN, { previousReviewId });

    const retry = await agent.review(CLEAN, { previousReviewId });
    const stale = {
      contactId: 'cliente-7',
      message: 'Obrigada',
      reply: 'De nada!',
      previousReviewId,
    };

    expect(retry).toEqual(rerun);
    expect((await post(agent.key, '/v1/reviews', stale)).httpStatus).toBe(409);
    expect(await messagesOf(agent.chatOf(rerun))).toEqual([
      'CONTACT: Qual o celular?',
      `AGENT: ${CLEAN}`,
    ]);
  });

  it('lets one of two reruns at the same moment through', async () => {
    const judging = held(passes);
    const agent = await setUpExternal({
      enforce: ['OUTPUT_UNANSWERED'],
      judge: [fails('OUTPUT_UNANSWERED'), judging, passes],
    });
    const { reviewId: previousReviewId } = await agent.review('Bom dia!');
    const body = {
      contactId: 'cliente-7',
      message: 'Qual o celular?',
      reply: 'Não sei.',
      previousReviewId,
    };

    const slow = post(agent.key, '/v1/reviews', body);
    await judging.reached;
    const fast = await agent.review(CLEAN, { previousReviewId });
    judging.release();

    expect([fast.verdict, (await slow).httpStatus]).toEqual(['SEND', 409]);
  });

  it("does not let a reply ground itself through the agent's own history", async () => {
    const agent = await setUpExternal(FIGURES);
    const reply = 'Custa R$ 39,90.';
    const history = [
      { role: 'user', content: 'Quanto custa?' },
      { role: 'Assistant', content: reply },
    ];

    expect((await agent.review(reply, { message: 'Quanto custa?', history })).verdict).toBe(
      'RERUN',
    );
  });

  it('does not let a rerun rest on the guidance that quotes its figure', async () => {
    const quotes = rules({
      OUTPUT_UNGROUNDED: { reason: 'R$ 39,90 não consta.', guidance: 'Tire.' },
    });
    const agent = await setUpExternal({ ...FIGURES, judge: [quotes, upholdsSuspicions] });
    const first = await agent.review('Custa R$ 39,90.');
    const history = [
      { role: 'user', content: 'Qual o celular?' },
      { role: 'assistant', content: 'Custa R$ 39,90.' },
      { role: 'user', content: `Corrija: ${first.guidance}` },
    ];

    const second = await agent.review('Sai por R$ 39,90.', {
      history,
      previousReviewId: first.reviewId,
    });

    expect(first.guidance).toContain('39,90');
    expect(second.verdict).toBe('HOLD');
  });

  it.each([
    ['withheld', 'Vou verificar.', [], 'RERUN'],
    ['sent in the end', 'Custa R$ 39,90.', ['R$ 39,90'], 'SEND'],
  ])(
    'takes an older draft in the history as what it was: %s',
    async (_how, rerun, sources, verdict) => {
      const agent = await setUpExternal(FIGURES);
      const { reviewId } = await agent.review('Custa R$ 39,90.');
      await agent.review(rerun, { previousReviewId: reviewId, sources });
      const history = [{ role: 'assistant', content: 'Custa R$ 39,90.' }];

      const later = await agent.review('Como eu disse, R$ 39,90.', { message: 'Quanto?', history });

      expect(later.verdict).toBe(verdict);
    },
  );

  it('shows the judge what Crivo has seen, when no history is given', async () => {
    const agent = await setUpExternal({
      enforce: ['OUTPUT_UNANSWERED'],
      judge: [passes, fails('OUTPUT_UNANSWERED')],
    });
    await agent.review('Temos a caneca azul.', { message: 'Tem caneca?' });

    const answer = await agent.review('Bom dia!', { message: 'E verde?' });

    expect(answer).toMatchObject({
      verdict: 'RERUN',
      findings: [{ guidance: 'Corrija OUTPUT_UNANSWERED.' }],
    });
    expect(JSON.stringify(agent.model.judgeRequests[1])).toContain('Temos a caneca azul.');
  });

  it('says SEND for a check that only logs, and records the failure', async () => {
    const agent = await setUpExternal({ log: ['OUTPUT_PHONE'] });

    const answer = await agent.review(LEAK);

    expect(answer).toMatchObject({ verdict: 'SEND', text: LEAK });
    await expect.poll(() => agent.chatOf(answer).outcomes()).toEqual(['LOGGED']);
  });

  it("follows the agent's policy when the judge fails", async () => {
    const agent = await setUpExternal({
      enforce: ['OUTPUT_UNANSWERED'],
      judge: () => errs(400),
      agent: { onReviewError: 'HAND_OFF' },
    });

    expect(await agent.review(CLEAN)).toMatchObject({ verdict: 'HOLD', text: HOLDING_MESSAGE });
  });

  it('says SKIP when the team takes over while the judge reads', async () => {
    const judging = held(passes);
    const agent = await setUpExternal({ enforce: ['OUTPUT_UNANSWERED'], judge: [passes, judging] });
    const chat = agent.chatOf(await agent.review('Olá!'));

    const answer = agent.review(CLEAN);
    await judging.reached;
    await chat.setStatus('TEAM');
    judging.release();

    expect(await answer).toMatchObject({ verdict: 'SKIP', text: null });
    expect(await chat.outcomes()).toEqual(['PASSED', 'DISCARDED']);
  });

  it('reopens a resolved conversation, and keeps contacts apart', async () => {
    const agent = await setUpExternal();
    const first = await agent.review(CLEAN);
    await agent.chatOf(first).setStatus('RESOLVED');

    const again = await agent.review(CLEAN);
    const other = await agent.review(CLEAN, { contactId: 8 });

    expect(again).toMatchObject({ verdict: 'SEND', conversationId: first.conversationId });
    expect(other.conversationId).not.toBe(first.conversationId);
  });

  it('lets the key return a conversation by its id, and set no other status', async () => {
    const agent = await setUpExternal();
    const chat = agent.chatOf(await agent.review(CLEAN));
    await chat.setStatus('TEAM');
    const setStatus = (status) =>
      `mutation { conversationSetStatus(id: "${chat.id}", status: ${status}) { userErrors { code } } }`;

    expect(await agent.key.errorCode(setStatus('RESOLVED'))).toBe('FORBIDDEN');
    await agent.key.change(setStatus('AGENT'));
    expect((await chat.state()).status).toBe('AGENT');
  });
});
