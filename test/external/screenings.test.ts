import { describe, expect, it } from 'vitest';
import { HOLDING_MESSAGE } from '../support/chat.js';
import { setUpExternal, TRANSPORTS } from '../support/external.js';
import { sql } from '../support/server.js';

const RULES = [
  { when: 'Pede uma pessoa', keywords: ['atendente'], route: 'TEAM' },
  {
    when: 'Pergunta o horário',
    keywords: ['horário'],
    route: 'CANNED_REPLY',
    reply: 'Das 8h às 18h.',
  },
];

describe.each(Object.entries(TRANSPORTS))('a screening over %s', (_name, transport) => {
  const setUp = (options) => setUpExternal(options, transport);

  it('says ANSWER with the cleaned text and the warnings', async () => {
    const agent = await setUp({
      guardrails: [
        { kind: 'INPUT_HTML', action: 'STRIP' },
        { kind: 'INPUT_PERSONAL_DATA', action: 'WARN_AGENT' },
      ],
    });

    const answer = await agent.screen('<b>Meu CPF</b> é 529.982.247-25');

    expect(answer).toMatchObject({ verdict: 'ANSWER', text: 'Meu CPF é 529.982.247-25' });
    expect(answer.warnings).toHaveLength(1);
    expect(answer.findings.map(({ kind }) => kind).sort()).toEqual([
      'INPUT_HTML',
      'INPUT_PERSONAL_DATA',
    ]);
  });

  it('says SEND for a canned reply, HOLD for the team, and then SKIP', async () => {
    const agent = await setUp({ rules: RULES });

    const canned = await agent.screen('Qual o horário?');
    const holding = await agent.screen('Quero um atendente');
    const skipped = await agent.screen('Qual o horário?');

    expect(canned).toMatchObject({ verdict: 'SEND', text: 'Das 8h às 18h.' });
    expect(holding).toMatchObject({ verdict: 'HOLD', text: HOLDING_MESSAGE });
    expect(skipped).toMatchObject({ verdict: 'SKIP', text: null, tags: ['Atendimento Humano'] });
    expect((await agent.chatOf(skipped).state()).messages.nodes).toHaveLength(5);
  });

  it('never gives a blocked message to the agent', async () => {
    const agent = await setUp({ guardrails: [{ kind: 'INPUT_PERSONAL_DATA', action: 'BLOCK' }] });

    const answer = await agent.screen('Meu CPF é 529.982.247-25');

    expect(answer.verdict).not.toBe('ANSWER');
    expect(answer.findings).toMatchObject([{ kind: 'INPUT_PERSONAL_DATA', action: 'BLOCK' }]);
    expect(JSON.stringify(answer)).not.toContain('529.982.247-25');
  });
});

it('stores a screened burst once, when the review names it again', async () => {
  const agent = await setUpExternal();
  await agent.screen('Oi');
  await agent.screen('Tem caneca?');

  const answer = await agent.review('Temos.', { message: 'Oi\nTem caneca?' });
  await agent.review('Sim, temos.', { message: 'Tem caneca?' });

  const { messages } = await agent.chatOf(answer).state();
  expect(messages.nodes.map(({ text }) => text)).toEqual([
    'Oi',
    'Tem caneca?',
    'Temos.',
    'Tem caneca?',
    'Sim, temos.',
  ]);
});

it('stores each message once, when their screenings and reviews overlap', async () => {
  const agent = await setUpExternal();
  for (const message of ['Oi', 'Tem caneca?', 'Azul', 'E prato?']) await agent.screen(message);

  await agent.review('Olá!', { message: 'Oi' });
  await agent.review('Prato não.', { message: 'E prato?' });
  const answer = await agent.review('Temos.', { message: 'Tem caneca? Azul' });

  const { messages } = await agent.chatOf(answer).state();
  expect(messages.nodes.map(({ text }) => text).slice(3)).toEqual([
    'E prato?',
    'Olá!',
    'Prato não.',
    'Temos.',
  ]);
});

it('answers a repeated screening once', async () => {
  const agent = await setUpExternal({ rules: RULES });

  const screen = () => agent.screen('Qual o horário?', { idempotencyKey: 'k' });
  const [first, second] = await Promise.all([screen(), screen()]);

  expect(second).toEqual(first);
  expect((await agent.chatOf(first).state()).messages.nodes).toHaveLength(2);
});

it('takes a key that has run out for a new message', async () => {
  const agent = await setUpExternal();
  const { conversationId } = await agent.screen('Ontem', { idempotencyKey: 'k' });
  await sql('delete from external_answer where conversation_id = ?', [conversationId]);
  await sql(
    `update message set created_at = now() - interval '25 hours' where conversation_id = ?`,
    [conversationId],
  );

  const answer = await agent.screen('Hoje', { idempotencyKey: 'k' });

  expect(answer).toMatchObject({ verdict: 'ANSWER', text: 'Hoje' });
  expect((await agent.chatOf(answer).state()).messages.nodes).toHaveLength(2);
});
