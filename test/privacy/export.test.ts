import { describe, expect, it } from 'vitest';
import { setUpAgent, startChat } from '../support/chat.js';
import * as api from '../support/generated/graphql.js';
import { says } from '../support/model.js';
import { evolutionDialect } from '../support/whatsapp/evolution/index.js';
import { CUSTOMER, startNumber } from '../support/whatsapp/number.js';
import {
  askReview,
  backtest,
  BUSINESS_SECRET,
  contactIdOf,
  copyAndPlay,
  liveHistory,
  newPerson,
  openBusiness,
} from './history.js';

const exportPage = (team, id, after?) => team.change(api.ExportContactDataDocument, { id, after });

async function exportAll(team, id) {
  const pages = [await exportPage(team, id)];
  while (pages.at(-1).nextCursor) pages.push(await exportPage(team, id, pages.at(-1).nextCursor));
  return pages.map(({ data }) => data);
}

async function dataOf(chat) {
  const { data, nextCursor } = await exportPage(chat.team, await contactIdOf(chat));
  expect(nextCursor).toBeNull();
  return data;
}

/** More than a page holds. */
async function fillPage(chat) {
  for (let count = 0; count < 18; count += 1) await chat.teamSays('x'.repeat(60_000));
}

describe('an export', () => {
  it("holds the contact's history, and nothing of another's or of the business's secrets", async () => {
    const business = await openBusiness();
    const [person, other] = [newPerson(), newPerson()];
    const { name, word, email, party, externalId } = person;
    const { whatsapp, copilot, webchat, external } = await liveHistory(business, person);
    await copyAndPlay(business, { whatsapp, webchat }, person);
    await copyAndPlay(business, await liveHistory(business, other), other);
    await backtest(business);
    const including = (fields) => expect.arrayContaining([expect.objectContaining(fields)]);
    const quoting = expect.stringContaining(word);

    const all = await Promise.all([whatsapp, webchat, external].map(dataOf));

    expect(all[0]).toMatchObject({
      contacts: [{ name, email, phone: `+${party.phone}` }],
      whatsappIdentities: [{ address: `+${party.phone}` }],
      conversations: [
        { id: whatsapp.id, tags: [word], summary: quoting, whatsapp: party, isWebchatVisit: false },
        { id: copilot.id, mode: 'COPILOT', aboutConversationId: whatsapp.id },
      ],
      messages: including({ conversationId: copilot.id, text: `${name} quer ${word}.` }),
      notes: [{ conversationId: whatsapp.id, text: `${name} falou de ${word}.` }],
      screenings: including({ findings: including({ kind: 'INPUT_PERSONAL_DATA' }) }),
      triggerRuns: including({
        triggerName: 'agendar',
        arguments: { hora: word },
        result: quoting,
      }),
      events: including({ type: 'OrderPlaced', sentTo: ['Parceiro'] }),
      outreaches: [{ text: `Retorno de ${name}`, status: 'CANCELLED' }],
      carts: [{ lines: [{ quantity: 1 }] }],
      orders: [{ number: 1, totalCentavos: 2990, notes: quoting }],
      unansweredQuestions: [{ conversationId: whatsapp.id, closedAt: null }],
      scenarios: [{ conversationId: whatsapp.id, definition: { messages: [quoting] } }],
    });
    expect(all[0].reviews[0]).toMatchObject({
      outcome: 'RERUN',
      draft: expect.stringContaining(`Rascunho ${word}`),
      findings: including({ kind: 'OUTPUT_PHONE' }),
      backtestFindings: including({ reason: quoting }),
      externalEvidence: null,
    });
    const { messages } = await whatsapp.state();
    expect(all[0].messages.slice(0, -2).map(({ text }) => text)).toEqual(
      messages.nodes.map(({ text }) => text),
    );
    expect(all[1]).toMatchObject({ conversations: [{ isWebchatVisit: true }], orders: [] });
    expect(all[2]).toMatchObject({
      contacts: [{ externalId }],
      conversations: [{ isExternalChat: true }],
      externalAnswers: including({ answer: expect.objectContaining({ verdict: 'RERUN' }) }),
    });
    expect(all[2].reviews[0].externalEvidence).toMatchObject({
      conversation: including({ text: `Só no histórico: ${word}` }),
      sources: [{ result: `{"ficha":"${name}"}` }],
    });
    expect(JSON.stringify(all)).not.toMatch(
      new RegExp([...other.marks, BUSINESS_SECRET].join('|')),
    );

    const { filePath } = all[0].messages.find((message) => message.filePath);
    const file = await fetch(whatsapp.team.url + filePath, { headers: whatsapp.team.credential });
    expect(await file.text()).toContain(`Exame de ${name}`);
  });

  it('comes in pages that hold each record once', async () => {
    const first = await startChat({ conversation: { contact: { externalId: 'c-1' } } });
    const second = await first.another({ contact: { externalId: 'c-1' } });
    await fillPage(first);
    await fillPage(second);

    const pages = await exportAll(first.team, await contactIdOf(first));

    const messages = pages.flatMap((page) => page.messages);
    expect(pages.map((page) => page.messages.length)).toEqual([17, 17, 2]);
    expect(new Set(messages.map(({ id }) => id)).size).toBe(36);
    expect(pages.flatMap((page) => page.contacts)).toHaveLength(1);
    expect(pages.flatMap((page) => page.events)).toHaveLength(
      (await first.events()).length + (await second.events()).length,
    );
  });

  it("refuses another contact's cursor, and what is no cursor", async () => {
    const chat = await startChat();
    await fillPage(chat);
    const { nextCursor } = await exportPage(chat.team, await contactIdOf(chat));
    const id = await contactIdOf(await chat.another());

    for (const after of [nextCursor, 'x']) {
      const problems = await chat.team.problems(api.ExportContactDataDocument, { id, after });
      expect(problems).toEqual(['INVALID after']);
    }
  });

  it('must start again after a merge, which brings in records of earlier pages', async () => {
    const hidden = { opaqueId: evolutionDialect.opaqueId };
    const number = await startNumber(evolutionDialect, { model: () => says('Certo.') });
    for (let count = 0; count < 18; count += 1) await number.phoneSays('x'.repeat(60_000));
    await number.takenIn();
    const { id } = (await number.conversation()).contact;
    const { nextCursor: after } = await exportPage(number.team, id);

    await number.contactSays('Oi', { party: hidden });
    await number.contactSays('Sou eu', { party: { ...hidden, ...CUSTOMER } });

    const problems = await number.team.problems(api.ExportContactDataDocument, { id, after });
    expect(problems).toEqual(['CONFLICT after']);
  });

  it('keeps quotes, question marks and emoji as they were written', async () => {
    const text = `d'água? "sim" \\? $1 😀`;
    const { team, agentId } = await setUpAgent({
      agent: { kind: 'EXTERNAL' },
      enforce: ['OUTPUT_PHONE'],
    });
    const request = { contactId: text, message: text, reply: text, idempotencyKey: text };
    const { conversationId } = await askReview({ team, externalAgentId: agentId }, request);

    expect(await dataOf({ team, id: conversationId })).toMatchObject({
      contacts: [{ externalId: text }],
      messages: [{ text }, { text }],
      externalAnswers: [{ answer: { text } }],
    });
  });
});

it('lookalikes share an e-mail or the end of a phone, within the workspace', async () => {
  const contact = { phone: '+55 31 98888-0007', email: 'pessoa@example.com' };
  const chat = await startChat({ conversation: { contact } });
  const idOf = async (input) => contactIdOf(await chat.another(input));
  const alike = [
    await idOf({ contact: { phone: '8888-0007' } }),
    await idOf({ contact: { email: 'Pessoa@Example.com' } }),
    await idOf({ verifiedPhone: '+553188880007' }),
    await idOf({ mode: 'TEST', contact }),
    await idOf({ contact: { externalId: '5531988880007' } }),
    await idOf({ contact: { externalId: '553188880007@s.whatsapp.net' } }),
    await idOf({ contact: { externalId: 'PESSOA@example.com' } }),
  ];
  await idOf({ contact: { externalId: 'pedido-0088880007' } });
  await idOf({ contact: { phone: '+55 31 98888-0008', email: 'outra@example.com' } });
  const [unknown] = [await idOf({}), await idOf({})];
  await startChat({ conversation: { contact } });
  const lookalikesOf = async (id) =>
    (await chat.team.get(api.ContactLookalikesDocument, { id })).map((each) => each.id);

  expect(await lookalikesOf(await contactIdOf(chat))).toEqual(alike.reverse());
  expect(await lookalikesOf(unknown)).toEqual([]);
});
