import { describe, expect, it } from 'vitest';
import { HOLDING_MESSAGE, startChat } from '../support/chat.js';
import { ReturnConversationsDocument } from '../support/generated/graphql.js';
import { calls, dialogueOf, errs, held, says, toolResultsOf, toolsOf } from '../support/model.js';
import { bookingTrigger, lookupTrigger, startService } from '../support/service.js';
import { runSideBySide } from '../support/side-by-side.js';

runSideBySide();

const QUESTION = 'Vocês abrem sábado?';
const ANSWER = 'Abrimos, sim.';
const WITHHELD = says('Ligue para (21) 97654-3210.');
const book = (hora) => calls('agendar', { hora });

async function giveBack(chat, turns) {
  await chat.setStatus('AGENT');
  await chat.turnsEnded(turns);
}

describe.each([
  ['a failure of the model', [errs(401)]],
  ['a reply withheld twice', [WITHHELD, WITHHELD]],
])('after %s', (_what, failing) => {
  const start = (model, options) => startChat({ enforce: ['OUTPUT_PHONE'], model, ...options });

  it('the question is answered when the conversation returns, and only once', async () => {
    const chat = await start([...failing, says(ANSWER), says('De nada.')]);
    expect(await chat.contactSays(QUESTION)).toEqual([HOLDING_MESSAGE]);

    await giveBack(chat, 2);
    expect(dialogueOf(chat.model.requests.at(-1))).toEqual([`user: ${QUESTION}`]);
    await chat.setStatus('TEAM');
    await chat.setStatus('AGENT');
    await chat.contactSays('Obrigada');

    expect(await chat.delivered()).toEqual([HOLDING_MESSAGE, ANSWER, 'De nada.']);
    expect(dialogueOf(chat.model.requests.at(-1))).toEqual([
      `user: ${QUESTION}`,
      `assistant: ${HOLDING_MESSAGE}`,
      `assistant: ${ANSWER}`,
      'user: Obrigada',
    ]);
  });

  it('what the contact wrote meanwhile is answered in the same reply', async () => {
    const chat = await start([...failing, says(ANSWER)]);
    await chat.contactSays(QUESTION);
    await chat.send('E domingo?');

    await giveBack(chat, 2);

    expect(dialogueOf(chat.model.requests.at(-1))).toEqual([
      `user: ${QUESTION}`,
      'user: E domingo?',
    ]);
  });

  it.each([
    ['answered', (chat) => chat.teamSays('Abrimos até o meio-dia.')],
    ['resolved', (chat) => chat.setStatus('RESOLVED')],
  ])('a question that the team %s is not answered again', async (_how, dealWith) => {
    const chat = await start([...failing, says('De nada.')]);
    await chat.contactSays(QUESTION);
    await dealWith(chat);

    await chat.setStatus('AGENT');

    expect(await chat.contactSays('Obrigada')).toEqual(['De nada.']);
    const { messages } = chat.model.requests.at(-1);
    const afterClock = messages.slice(
      messages.findLastIndex(({ content }) => /^\[Clock/.test(content)) + 1,
    );
    expect(afterClock).toEqual([{ role: 'user', content: 'Obrigada' }]);
    await chat.turnsEnded(2);
  });

  it.each([
    ['the same', '9h', 'REPEATED'],
    ['reworded', '09:00', 'REFUSED'],
  ])('a write is not repeated with %s arguments', async (_how, hora, status) => {
    const service = await startService({ body: 'reserva 31' });
    const chat = await start([book('9h'), ...failing, book(hora), says('Reservado.')], {
      triggers: [bookingTrigger(service), lookupTrigger(service)],
    });
    await chat.contactSays('Reserve às 9h');

    await giveBack(chat, 2);

    const resumed = chat.model.requests.at(-2);
    expect(toolResultsOf(resumed)).toEqual([expect.stringContaining('reserva 31')]);
    expect(toolsOf(resumed)).toEqual(['consultar']);
    expect(service.requests).toHaveLength(1);
    expect(await chat.runs()).toMatchObject([{ status: 'SUCCEEDED' }, { status }]);
    expect(await chat.delivered()).toEqual([HOLDING_MESSAGE, 'Reservado.']);
  });
});

it('a question outlasts a second failure, and its write still runs once', async () => {
  const service = await startService();
  const chat = await startChat({
    triggers: [bookingTrigger(service)],
    model: [book('9h'), errs(401), errs(401), book('9h'), says('Reservado.')],
  });
  await chat.contactSays('Reserve às 9h');

  await giveBack(chat, 2);
  expect((await chat.state()).status).toBe('WAITING_TEAM');
  await giveBack(chat, 3);

  expect((await chat.delivered()).at(-1)).toBe('Reservado.');
  expect(service.requests).toHaveLength(1);
});

it('a write is not repeated in other words when the contact has written meanwhile', async () => {
  const service = await startService();
  const chat = await startChat({
    triggers: [bookingTrigger(service), lookupTrigger(service)],
    model: [book('9h'), errs(401), book('09:00'), says('Reservado.')],
  });
  await chat.contactSays('Reserve às 9h');
  await chat.send('Alô?');

  await giveBack(chat, 2);

  expect(service.requests).toHaveLength(1);
});

it('a question is not lost to the canned reply for a later message', async () => {
  const thanks = {
    when: 'Agradece',
    keywords: ['obrigada'],
    route: 'CANNED_REPLY',
    reply: 'De nada!',
  };
  const chat = await startChat({ rules: [thanks], model: [errs(401), says(ANSWER)] });
  await chat.contactSays(QUESTION);
  await chat.send('ok, obrigada');

  await giveBack(chat, 2);

  expect(await chat.delivered()).toEqual([HOLDING_MESSAGE, ANSWER]);
});

it('conversations that return together are all answered', async () => {
  const first = await startChat({ model: [errs(401), errs(401), says(ANSWER), says(ANSWER)] });
  const chats = [first, await first.another()];
  for (const chat of chats) await chat.contactSays(QUESTION);

  await first.team.change(ReturnConversationsDocument, { ids: chats.map(({ id }) => id) });

  for (const chat of chats) {
    await expect.poll(() => chat.delivered()).toEqual([HOLDING_MESSAGE, ANSWER]);
  }
});

it('a question whose turn the team stopped, and then gave back in silence, is answered', async () => {
  const stopped = held(says('Rascunho.'));
  const chat = await startChat({ model: [stopped, says(ANSWER)] });
  await chat.send(QUESTION);
  await stopped.reached;
  await chat.setStatus('TEAM');
  stopped.release();
  await chat.turnsEnded(1);

  await giveBack(chat, 2);

  expect(await chat.delivered()).toEqual([ANSWER]);
});
