import { DateTime } from 'luxon';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { fillShop } from '../../src/demo/run-demo.js';
import { RATING_QUESTION } from '../../src/demo/script/past-visits.js';
import { Chat } from '../support/chat.js';
import { Client } from '../support/client.js';

const DAY_MS = 86_400_000;

const OVERVIEW = `{
  conversationCounts { agent team waitingTeam unread needsAttention }
  conversations { nodes { status summary fromWebchat handoff { reason } } }
  reviews(first: 100) { nodes { outcome pending error findings { kind } } }
  guardrailStats { screening { blocked warned } }
  agents { nodes { triggers { warnings } } }
}`;

const HISTORY = `query ($after: String) {
  conversations(first: 20, after: $after, filter: { status: RESOLVED }) {
    nodes {
      fromWebchat
      channel { id }
      messages(first: 100) { nodes { author text createdAt delivery sender { name } } }
    }
    pageInfo { hasNextPage endCursor }
  }
}`;

const RealDate = Date;
const printed = [];
let stage, shop, owner;

beforeAll(async () => {
  ({ stage, shop } = await fillShop({}, (line) => printed.push(line)));
  owner = new Client(stage.url, shop.owner.token);
}, 300_000);
afterAll(() => stage?.close());

async function resolvedConversations(after = null) {
  const { nodes, pageInfo } = (await owner.data(HISTORY, { after })).conversations;
  return pageInfo.hasNextPage
    ? [...nodes, ...(await resolvedConversations(pageInfo.endCursor))]
    : nodes;
}

const daysAgo = (time) => (Date.now() - Date.parse(time)) / DAY_MS;
const inShop = (time) => DateTime.fromISO(time, { zone: 'America/Sao_Paulo' });
const distinct = (values) => [...new Set(values)].filter(Boolean).sort().join(' ');

it('fills every queue, and has reviews of every outcome that a reply can have', async () => {
  await expect
    .poll(async () => (await owner.data(OVERVIEW)).reviews.nodes.some(({ pending }) => pending))
    .toBe(false);
  const { conversations, reviews, guardrailStats, agents } = await owner.data(OVERVIEW);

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
    'OUTPUT_BREAKS_RULE OUTPUT_EMAIL OUTPUT_OFF_GOAL OUTPUT_PHONE OUTPUT_UNANSWERED OUTPUT_UNGROUNDED',
  );
  expect(distinct(reviews.nodes.map(({ error }) => error))).toBe('');
  expect(guardrailStats.screening).toEqual({ blocked: 1, warned: 1 });
  expect(distinct(conversations.nodes.map(({ summary }) => summary))).toMatch(/40 kg.*roteirizado/);
  expect(agents.nodes.flatMap(({ triggers }) => triggers.flatMap((one) => one.warnings))).toEqual(
    [],
  );
});

it('tells its progress, and gives the process its clock back', () => {
  expect(printed).toContain('  15 of 30 days');
  expect(Date).toBe(RealDate);
});

it('leaves only the story and the scenes open or unread', async () => {
  expect((await owner.data(OVERVIEW)).conversationCounts).toEqual({
    agent: 6,
    team: 2,
    waitingTeam: 4,
    unread: 5,
    needsAttention: 1,
  });
});

it('has a month of conversations, on several channels, with contacts who come back', async () => {
  const conversations = await resolvedConversations();
  const messages = conversations.flatMap(({ messages }) => messages.nodes);
  const ages = messages.map(({ createdAt }) => daysAgo(createdAt));
  const returning = conversations.filter(({ messages: { nodes } }) => {
    const asked = nodes.filter(({ author }) => author === 'CONTACT');
    return daysAgo(asked[0].createdAt) - daysAgo(asked.at(-1).createdAt) > 2;
  });
  const channels = conversations.map(({ channel, fromWebchat }) =>
    channel ? 'WhatsApp' : fromWebchat ? 'webchat' : 'API',
  );

  expect(Math.min(...ages)).toBeGreaterThan(0);
  expect(distinct(ages.map((days) => `${Math.floor(days / 6)}`))).toBe('0 1 2 3 4');
  expect(returning.length).toBeGreaterThan(5);
  expect(distinct(channels)).toBe('API WhatsApp webchat');
  // A question that the sweep queues just before the clock leaps into the night is rightly dropped.
  const others = messages.filter(({ text }) => !text.startsWith(RATING_QUESTION));
  expect(distinct(others.map(({ delivery }) => delivery))).toBe('SENT');
  // A line that the script does not know would get an improvised reply.
  expect(messages.filter(({ text }) => text.includes('roteirizad'))).toEqual([]);
});

it('has three members answer, while the shop is open', async () => {
  const replies = (await resolvedConversations())
    .flatMap(({ messages }) => messages.nodes)
    .filter(({ sender }) => sender);
  const times = replies.map(({ createdAt }) => inShop(createdAt));

  expect(distinct(replies.map(({ sender }) => sender.name))).toBe('Balcão Expedição Gerência');
  // A talk that begins before closing time is finished.
  expect(times.filter(({ weekday, hour }) => weekday === 7 || hour < 9 || hour > 18)).toEqual([]);
});

it('has orders in each status, and usage in the past weeks', async () => {
  const { orders, month, week } = await owner.data(`{
    orders(first: 100) { nodes { status createdAt } }
    month: usage(days: 30) { credits }
    week: usage(days: 7) { credits }
  }`);

  expect(distinct(orders.nodes.map(({ status }) => status))).toBe(
    'AWAITING_PAYMENT CANCELLED PAID SENT',
  );
  expect(daysAgo(orders.nodes.at(-1).createdAt)).toBeGreaterThan(14);
  expect(month.credits).toBeGreaterThan(1.5 * week.credits);
  expect(week.credits).toBeGreaterThan(0);
});

it('gives each figure of the report something to show, this week and the one before', async () => {
  const { month, week } = await owner.data(`{
    month: report(filter: { days: 30 }) {
      totals {
        visits agentShare bookings confirmations unansweredVisits
        teamWait { medianSeconds p90Seconds }
        handoffsByReason { reason }
        satisfaction { asked answered average }
      }
      versions: groups(by: VERSION) { figures { visits } }
    }
    week: report(filter: { days: 7 }) {
      previous { totals { visits handoffs credits satisfaction { answered } } }
    }
  }`);
  const { totals, versions } = month;
  const { satisfaction, ...weekBefore } = week.previous.totals;

  expect(totals.visits).toBeGreaterThan(90);
  expect(totals.agentShare).toBeGreaterThan(0.7);
  expect(totals.unansweredVisits).toBe(0);
  expect(totals.bookings).toBeGreaterThanOrEqual(totals.confirmations);
  expect(totals.confirmations).toBeGreaterThan(0);
  expect(totals.teamWait.medianSeconds).toBeGreaterThan(60);
  expect(totals.teamWait.p90Seconds).toBeLessThan(3_600);
  expect(totals.handoffsByReason).toHaveLength(4);
  expect(totals.satisfaction.answered).toBeGreaterThan(10);
  expect(totals.satisfaction.asked).toBeGreaterThan(totals.satisfaction.answered);
  expect(versions.filter(({ figures }) => figures.visits > 20)).toHaveLength(2);
  expect(Math.min(satisfaction.answered, ...Object.values(weekBefore))).toBeGreaterThan(0);
});

it('has saved replies, private notes, and conversations that were passed on', async () => {
  const { savedReplies, conversations } = await owner.data(`{
    savedReplies { nodes { shortcut } }
    conversations(first: 20, filter: { search: "Avenida Exemplo" }) {
      nodes {
        timeline(first: 100) {
          nodes {
            ... on NoteAdded { note { text } }
            ... on MessageAdded { message { text sender { name } } }
          }
        }
      }
    }
  }`);
  const events = conversations.nodes.flatMap(({ timeline }) => timeline.nodes);
  const senders = (text) =>
    distinct(events.map(({ message }) => message?.text.includes(text) && message.sender.name));

  expect(savedReplies.nodes).toHaveLength(4);
  expect(distinct(events.map(({ note }) => note?.text))).toContain('Trocar a etiqueta');
  expect(senders('Qual é o endereço novo?')).toBe('Balcão');
  expect(senders('Pronto, já alterei.')).toBe('Expedição');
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
