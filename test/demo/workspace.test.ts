import { afterAll, beforeAll, expect, it } from 'vitest';
import { furnish } from '../../src/demo/furnish.js';
import { openShop } from '../../src/demo/open-shop.js';
import { setStage } from '../../src/demo/stage.js';
import { Chat } from '../support/chat.js';
import { Client } from '../support/client.js';

const OVERVIEW = `{
  conversations { nodes { status summary fromWebchat handoff { reason } } }
  reviews(first: 100) { nodes { outcome pending error findings { kind } } }
  guardrailStats { screening { blocked warned handedOff cannedReplies } }
  orders { nodes { totalCentavos } }
  agents { nodes { triggers { warnings } } }
}`;

let stage, shop, owner;

beforeAll(async () => {
  stage = await setStage({});
  shop = await openShop(stage);
  await furnish(stage, shop);
  owner = new Client(stage.url, shop.owner.token);
});
afterAll(() => stage?.close());

const distinct = (values) => [...new Set(values)].filter(Boolean).sort().join(' ');

it('fills every queue, and has reviews of every outcome that a reply can have', async () => {
  await expect
    .poll(async () => (await owner.data(OVERVIEW)).reviews.nodes.some(({ pending }) => pending))
    .toBe(false);
  const { conversations, reviews, guardrailStats, orders, agents } = await owner.data(OVERVIEW);

  expect(distinct(conversations.nodes.map(({ status }) => status))).toBe(
    'AGENT RESOLVED TEAM WAITING_TEAM',
  );
  expect(distinct(conversations.nodes.map(({ handoff }) => handoff?.reason))).toBe(
    'AGENT_REQUEST PRE_DECISION REPLY_REJECTED SCREENING',
  );
  expect(distinct(reviews.nodes.map(({ outcome }) => outcome))).toBe(
    'HANDED_OFF LOGGED PASSED RERUN SENT_TAGGED',
  );
  expect(distinct(reviews.nodes.flatMap(({ findings }) => findings.map(({ kind }) => kind)))).toBe(
    'OUTPUT_BREAKS_RULE OUTPUT_EMAIL OUTPUT_OFF_GOAL OUTPUT_UNANSWERED OUTPUT_UNGROUNDED',
  );
  expect(distinct(reviews.nodes.map(({ error }) => error))).toBe('');
  expect(guardrailStats.screening).toEqual({
    blocked: 1,
    warned: 1,
    handedOff: 2,
    cannedReplies: 1,
  });
  expect(orders.nodes).toEqual([{ totalCentavos: 19_500 }]);
  expect(distinct(conversations.nodes.map(({ summary }) => summary))).toMatch(/40 kg.*roteirizado/);
  expect(agents.nodes.flatMap(({ triggers }) => triggers.flatMap((one) => one.warnings))).toEqual(
    [],
  );
});

it.each([
  ['Oi', /roteirizada.*1\. Ver produtos/s],
  ['Cadê o pedido 1043?', /em separação.*roteirizada/s],
  ['Ver produtos', /Cafeteira italiana.*129,90.*roteirizada/s],
  ['Quanto custa o moedor?', /Moedor elétrico.*279,00.*roteirizada/s],
  ['Posso pagar com boleto?', /Pix, boleto.*roteirizada/s],
  ['Tem desconto?', /^Não trabalhamos com descontos.*roteirizada/s],
  ['Quero falar com uma pessoa', /já chamei a equipe.*roteirizada/s],
  ['xyzzy', /^Sou o modelo roteirizado/],
])('answers "%s", and says that it is scripted', async (text, answer) => {
  const chat = await Chat.start(owner, shop.agentId, null, { mode: 'TEST' });
  expect((await chat.contactSays(text)).join('\n')).toMatch(answer);
});

it('answers as the copilot, about the conversation', async () => {
  const { conversations } = await owner.data(
    '{ conversations(filter: { status: TEAM }) { nodes { id } } }',
  );
  const input = { mode: 'COPILOT', aboutConversationId: conversations.nodes[0].id };
  const copilot = await Chat.start(owner, shop.agentId, null, input);

  expect(await copilot.contactSays('Me ajuda?')).toEqual([
    expect.stringMatching(/Preciso devolver a quebrada.*roteirizada/s),
  ]);
  expect(await copilot.contactSays('Como funciona a devolução?')).toEqual([
    expect.stringContaining('30 dias'),
  ]);
});
