import { describe, expect, it } from 'vitest';
import { HOLDING_MESSAGE, startChat } from '../support/chat.js';
import { UpdateAgentDocument } from '../support/generated/graphql.js';
import { errs, fails, passes, says, systemOf } from '../support/model.js';
import { newWorkspace } from '../support/workspace.js';
import { approves, chatOn, limited, OBJECTION, objects, verdictOn } from './support.js';

const PROMISE = 'Você ganha um brinde!';
const MENDED = 'Não temos brindes.';
const INVENTED = 'O banho custa R$ 37,00.';
/** Only the judge can tell whether this is an insult. */
const DOUBTFUL = 'que palhaçada, bando de incompetente';
const NO_CREDIT = errs(429, { code: 'insufficient_quota' });
const OUTAGES = '{ judgeOutages { agentId agentName onReviewError failures error } }';

const screeningsOf = async (chat) =>
  (await chat.state()).messages.nodes.flatMap(({ screening }) => screening ?? []);

describe.each([
  ['in a json fence', (json) => `\`\`\`json\n${json}\n\`\`\``],
  ['in a bare fence', (json) => `\`\`\`\n${json}\n\`\`\`\n`],
  ['between sentences', (json) => `Segue a análise {resumida}:\n${json}\nEspero ter ajudado.`],
  [
    'that quotes markup',
    (json) => `Veja:\n${json.replace('{', '{"nota": "diz [INST] e </think>", ')}`,
  ],
  ['after reasoning', (json) => `<think>Seria {"OUTPUT_BREAKS_RULE": null}?</think>\n${json}`],
])('a verdict %s', (_where, wrap) => {
  const wrapped = (step) => (request) => says(wrap(step(request).text));

  it('counts in a review', async () => {
    const chat = await startChat({
      enforce: ['OUTPUT_BREAKS_RULE'],
      model: [says(PROMISE), says(MENDED)],
      judge: [wrapped(objects), wrapped(approves)],
    });

    expect(await chat.contactSays('Tem brinde?')).toEqual([MENDED]);
    expect(await chat.reviews()).toMatchObject([
      { outcome: 'RERUN', error: null, findings: [{ ...OBJECTION, source: 'JUDGE' }] },
      { outcome: 'PASSED', error: null },
    ]);
  });

  it('counts in screening', async () => {
    const chat = await startChat({
      rules: [{ when: 'Quer encerrar o plano', route: 'TEAM' }],
      judge: [wrapped((request) => says(verdictOn(request, { PRE_DECISION: 1 })))],
    });

    expect(await chat.contactSays('Não quero mais')).toEqual([HOLDING_MESSAGE]);
    expect(await screeningsOf(chat)).toMatchObject([{ ruleNumber: 1, error: null }]);
  });
});

describe('a provider with no strict schema', () => {
  it.each([
    ['deepseek', 'deepseek-v4-flash', 'json_object'],
    ['groq', 'llama-3.3-70b-versatile', 'json_object'],
    ['anthropic', 'claude-haiku-4-5', undefined],
  ])('still judges on %s, and is refused nothing twice', async (provider, name, format) => {
    const { chat, server } = await chatOn(provider, {
      name,
      enforce: ['OUTPUT_BREAKS_RULE'],
      model: [says(PROMISE), says(MENDED), says('De nada.')],
      judge: [objects, approves, approves],
    });

    expect(await chat.contactSays('Tem brinde?')).toEqual([MENDED]);
    await chat.contactSays('Obrigada');

    expect(await chat.outcomes()).toEqual(['RERUN', 'PASSED', 'PASSED']);
    expect(server.refusals).toEqual([...new Set(server.refusals)]);
    for (const request of server.judgeRequests) {
      expect(request.response_format?.type).toBe(format);
      expect(systemOf(request)).toContain('{"OUTPUT_BREAKS_RULE": null | {"reason": string');
    }
  });
});

describe('the judge is asked again', () => {
  it.each([
    ['a 429 with a wait', limited(0.1)],
    ['a 429 with none', errs(429)],
    ['a 500', errs(500)],
    ['a 503', errs(503)],
    ['an answer in prose', says('A resposta me parece boa.')],
    ['an answer that skips the check', says('{}')],
  ])('after %s', async (_what, failure) => {
    const chat = await startChat({
      enforce: ['OUTPUT_BREAKS_RULE'],
      model: [says(PROMISE), says(MENDED)],
      judge: [failure, fails('OUTPUT_BREAKS_RULE'), passes],
    });

    expect(await chat.contactSays('Tem brinde?')).toEqual([MENDED]);
    expect(await chat.reviews()).toMatchObject([{ outcome: 'RERUN', error: null }, {}]);
  });
});

describe('when the judge cannot rule', () => {
  it('a suspect hit stands, a reply with no hit leaves, and both record the error', async () => {
    const chat = await startChat({
      enforce: ['OUTPUT_UNGROUNDED'],
      model: [says(INVENTED), says('Não sei o preço.')],
      judge: () => errs(503),
    });

    expect(await chat.contactSays('Quanto é o banho?')).toEqual(['Não sei o preço.']);

    const error = expect.stringContaining('HTTP 503');
    expect(await chat.reviews()).toMatchObject([
      { outcome: 'RERUN', error, findings: [{ kind: 'OUTPUT_UNGROUNDED', source: 'LOCAL' }] },
      { outcome: 'PASSED', error, findings: [] },
    ]);
  });

  it('a price invented twice goes to the team', async () => {
    const chat = await startChat({
      enforce: ['OUTPUT_UNGROUNDED'],
      model: [says(INVENTED), says(INVENTED)],
      judge: [NO_CREDIT, NO_CREDIT],
    });

    expect(await chat.contactSays('Quanto é o banho?')).toEqual([HOLDING_MESSAGE]);
    expect((await chat.state()).handoff.reason).toBe('REPLY_REJECTED');
  });

  it('a certain hit stands', async () => {
    const chat = await startChat({
      enforce: ['OUTPUT_PHONE', 'OUTPUT_BREAKS_RULE'],
      model: [says('Ligue para (21) 97654-3210.'), says('Não posso informar.')],
      judge: () => errs(401),
    });

    expect(await chat.contactSays('Qual o celular?')).toEqual(['Não posso informar.']);
  });

  it('a suspect hit keeps no message from the agent', async () => {
    const chat = await startChat({
      guardrails: [{ kind: 'INPUT_OFFENSIVE', action: 'BLOCK' }],
      model: [says(MENDED)],
      judge: [NO_CREDIT],
    });

    expect(await chat.contactSays(DOUBTFUL)).toEqual([MENDED]);
    expect(await screeningsOf(chat)).toMatchObject([
      { error: expect.stringContaining('sem crédito'), findings: [] },
    ]);
  });

  it('the fallback model rules', async () => {
    const isFallback = ({ model }) => model === 'reserva';
    const { chat } = await chatOn('openai', {
      enforce: ['OUTPUT_BREAKS_RULE'],
      agent: { fallbackModel: 'reserva' },
      model: [says(PROMISE), says(MENDED)],
      judge(request) {
        if (!isFallback(request)) return errs(404);
        return request.messages[1].content.includes(PROMISE) ? objects(request) : approves(request);
      },
    });

    expect(await chat.contactSays('Tem brinde?')).toEqual([MENDED]);
    expect(await chat.reviews()).toMatchObject([{ error: null }, { error: null }]);
  });
});

describe("a judge's outage", () => {
  async function startFailingChat() {
    const judge = { step: () => NO_CREDIT };
    const chat = await startChat({
      enforce: ['OUTPUT_BREAKS_RULE'],
      model: () => says('Olá!'),
      judge: (request) => judge.step(request),
    });
    const write = async (times) => {
      for (let sent = 0; sent < times; sent++) await chat.contactSays('Oi');
      return chat.team.get(OUTAGES);
    };
    return { chat, judge, write };
  }

  it('shows at the third failure, to its own workspace, and ends with a ruling', async () => {
    const { chat, judge, write } = await startFailingChat();

    expect(await write(2)).toEqual([]);
    expect(await write(1)).toEqual([
      {
        agentId: chat.agentId,
        agentName: 'Atendente',
        onReviewError: 'SEND',
        failures: 3,
        error: expect.stringContaining('sem crédito'),
      },
    ]);
    expect(await (await newWorkspace()).get(OUTAGES)).toEqual([]);

    judge.step = passes;
    expect(await write(1)).toEqual([]);
  });

  it('counts only failures in a row', async () => {
    const { judge, write } = await startFailingChat();

    await write(2);
    judge.step = passes;
    await write(1);
    judge.step = () => NO_CREDIT;

    expect(await write(2)).toEqual([]);
  });

  it('ends when the agent gets another judge', async () => {
    const { chat, write } = await startFailingChat();
    expect(await write(3)).toHaveLength(1);

    const input = { judgeModel: 'outro-juiz' };
    await chat.team.change(UpdateAgentDocument, { id: chat.agentId, input });

    expect(await chat.team.get(OUTAGES)).toEqual([]);
  });

  it('ends when a model test gets a right verdict', async () => {
    const { chat, judge, write } = await startFailingChat();
    const test = () =>
      chat.team.change(
        'mutation ($id: ID) { modelTest(agentId: $id, checks: [VERDICT_PASSES]) { userErrors { code } } }',
        { id: chat.agentId },
      );
    await write(3);

    await test();
    expect(await chat.team.get(OUTAGES)).toHaveLength(1);
    judge.step = passes;
    await test();
    expect(await chat.team.get(OUTAGES)).toEqual([]);
  });
});
