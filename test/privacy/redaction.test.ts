import { describe, expect, it } from 'vitest';
import { startChat } from '../support/chat.js';
import { post, setUpExternal } from '../support/external.js';
import * as api from '../support/generated/graphql.js';
import {
  calls,
  dialogueOf,
  hears,
  held,
  passes,
  rules,
  says,
  voiceNote,
} from '../support/model.js';
import { sql } from '../support/server.js';
import { bookingTrigger, builtIn, startService } from '../support/service.js';
import { evolutionDialect } from '../support/whatsapp/evolution/index.js';
import { GATEWAYS, startNumber } from '../support/whatsapp/number.js';
import { addEventWebhook, backtest, newPerson, quiet } from './history.js';
import { tablesHolding } from './search.js';

const REDACTED = '[Mensagem apagada]';
const PHONE = '(11) 98765-4321';

async function redact({ team }, { id }) {
  return (await team.change(api.RedactMessageDocument, { id })).message;
}

const messagesOf = async ({ team, id }) =>
  (await team.get(api.RichMessagesDocument, { id })).messages.nodes;

/** As judges do, it repeats the words that it objects to. */
function quoting(word) {
  const quote = { reason: `Disse ${word}.`, guidance: `Evite ${word}.` };
  return (request) =>
    JSON.stringify(request).includes(word)
      ? rules({ OUTPUT_BREAKS_RULE: quote, INPUT_OFFENSIVE: quote })(request)
      : passes(request);
}

describe("a contact's message", () => {
  it('leaves every table, the search and later prompts, and the rest stays', async () => {
    const { word } = newPerson();
    const agenda = await startService(({ body }) => ({ body: { codigo: 'A-77', pedido: body } }));
    const chat = await startChat({
      guardrails: [{ kind: 'INPUT_HTML', action: 'STRIP' }],
      enforce: ['OUTPUT_PHONE'],
      log: ['OUTPUT_BREAKS_RULE'],
      triggers: [bookingTrigger(agenda), builtIn('CHAT_INTEGRATION', 'SUMMARIZE')],
      judge: quoting(word),
      model: [
        calls('agendar', { hora: word }),
        calls('summarize', { summary: `Falou de ${word}.` }),
        says(`Sobre ${word}, ligue ${PHONE}.`),
        says('Marcado.'),
        says('Às nove.'),
        says('De nada.'),
      ],
    });
    const { message } = await chat.send(`<b>Tenho</b> ${word}, marque`, { wait: true });
    await chat.contactSays('Que horas abre?');
    await quiet(chat);
    await backtest(chat);
    expect(await tablesHolding(word)).toEqual([
      ...['backtest_result', 'conversation', 'conversation_event', 'finding'],
      ...['message', 'review', 'trigger_run', 'turn'],
    ]);
    const outcomes = await chat.outcomes();
    const search = () =>
      chat.team.get(`{ conversations(filter: { search: "${word}" }) { nodes { id } } }`);
    expect((await search()).nodes).toHaveLength(1);

    expect(await redact(chat, message)).toMatchObject({ text: REDACTED, content: null });

    expect(await tablesHolding(word)).toEqual([]);
    expect((await search()).nodes).toEqual([]);
    expect(await chat.outcomes()).toEqual(outcomes);
    await chat.contactSays('Obrigada');
    const prompt = JSON.stringify(chat.model.requests.at(-1));
    expect(prompt).not.toContain(word);
    expect(prompt).toContain('Que horas abre?');
    expect((await chat.runs())[0].result).toContain('A-77');
  });

  it('is redacted once, with one entry in the audit trail and one event for everyone', async () => {
    const chat = await startChat({ model: [says('Olá!')] });
    const receiver = await startService();
    await addEventWebhook(chat.team, receiver);
    const { message } = await chat.send('Segredo', { wait: true, idempotencyKey: 'a' });

    const [first, second] = await Promise.all([redact(chat, message), redact(chat, message)]);
    await quiet(chat);

    expect(first.redactedAt).not.toBeNull();
    expect(second).toEqual(first);
    expect((await chat.send('Segredo', { idempotencyKey: 'a' })).message.id).toBe(message.id);
    const entries = 'select action, subject from audit_entry where subject_id = ?';
    expect(await sql(entries, [message.id])).toEqual([{ action: 'DELETED', subject: 'MESSAGE' }]);
    expect(receiver.requests.filter(({ body }) => body.type === 'MessageRedacted')).toMatchObject([
      { body: { data: { message: { id: message.id, text: REDACTED } } } },
    ]);
  });

  it('leaves the finding and the handoff that quote it', async () => {
    const chat = await startChat({ guardrails: [{ kind: 'INPUT_OFFENSIVE', action: 'HAND_OFF' }] });
    const { message } = await chat.send('Seu filho da puta', { wait: true });
    expect(JSON.stringify(await chat.state())).toMatch(/ofensiva.*puta/);

    await redact(chat, message);

    expect(JSON.stringify(await chat.state())).not.toContain('puta');
    expect((await chat.state()).handoff).toEqual({ reason: 'SCREENING', detail: REDACTED });
  });

  it('loses its file and its transcript', async () => {
    const { word } = newPerson();
    const number = await startNumber(evolutionDialect, { model: () => says('Recebi.') });
    const file = { type: 'document', mimeType: 'application/pdf', fileName: `${word}.pdf` };
    await number.contactSays({ file: { ...file, bytes: Buffer.from(word) } });
    await number.contactSays(voiceNote(hears(word)));
    const [document, , audio] = await number.messages();

    await redact(number, document);
    await redact(number, audio);

    expect(await tablesHolding(word)).toEqual([]);
    const { url, credential } = number.team;
    expect((await fetch(url + audio.content.path, { headers: credential })).status).toBe(404);
  });
});

describe("the business's message", () => {
  it('leaves its reviews, its calls and its delivery', async () => {
    const { word } = newPerson();
    const number = await startNumber(evolutionDialect, {
      enforce: ['OUTPUT_PHONE'],
      log: ['OUTPUT_BREAKS_RULE'],
      judge: quoting(word),
      triggers: [builtIn('NATIVE', 'SEND_TEXT')],
      model: [
        says(`${word}: ${PHONE}`),
        says(`É ${word}.`),
        calls('send_text', { text: `De novo, ${word}` }),
        says(''),
      ],
    });
    await number.contactSays('Oi');
    await number.contactSays('Como?');
    await (await number.chat()).teamSays(`Isso, ${word}`);
    await number.settled();
    await quiet(number);
    const theirs = (await number.messages()).filter(({ author }) => author !== 'CONTACT');
    expect(theirs).toHaveLength(3);

    for (const message of theirs) await redact(number, message);

    expect(await tablesHolding(word)).toEqual([]);
  });

  it('does not leave if it was queued, and cannot be sent again', async () => {
    const { word } = newPerson();
    const number = await startNumber(evolutionDialect, { model: [says('Olá!')] });
    await number.contactSays('Oi');
    const chat = await number.chat();
    const sending = held(null);
    number.fake.afterSend = sending;
    await chat.teamSays('Primeira');
    await sending.reached;
    const { message } = await chat.teamSays(word);
    await chat.teamSays('Terceira');

    expect(await redact(number, message)).toMatchObject({ delivery: 'CANCELLED' });
    sending.release();
    await number.settled();

    expect(number.texts).toEqual(['Olá!', 'Primeira', 'Terceira']);
    const { userErrors } = await chat.team.get(api.ResendMessageDocument, { id: message.id });
    expect(userErrors).toMatchObject([
      { code: 'CONFLICT', message: 'id: The message was redacted.' },
    ]);
  });
});

describe.each(GATEWAYS)('on $type', (dialect) => {
  it('the late echo of a send whose answer never came confirms it, and brings nothing back', async () => {
    const { word } = newPerson();
    const number = await startNumber(dialect, { model: [says(word)] });
    number.fake.afterSend = () => 'hang up';
    await number.contactSays('Oi');
    expect(await redact(number, (await number.messages())[1])).toMatchObject({
      delivery: 'UNCONFIRMED',
    });

    await number.phoneSays('Digitada');
    await number.post(number.payloads.echo(number.fake.sent[0]));
    await number.takenIn();

    expect(await number.transcript()).toEqual([
      'CONTACT: Oi',
      `AGENT: ${REDACTED}`,
      'TEAM: Digitada',
    ]);
    expect(await number.deliveries()).toEqual(['SENT']);
    expect(await tablesHolding(word)).toEqual([]);
  });
});

describe('work under way', () => {
  it('a turn writes nothing back, and the next answers without the words or a second write', async () => {
    const { word } = newPerson();
    const agenda = await startService();
    const judge = held(quoting(word));
    const chat = await startChat({
      enforce: ['OUTPUT_BREAKS_RULE'],
      triggers: [bookingTrigger(agenda)],
      judge,
      model: [
        calls('agendar', { hora: word }),
        says(`Marquei ${word}.`),
        calls('agendar', { hora: '15h' }),
        says('Marcado.'),
      ],
    });
    const { message } = await chat.teamSays(`Temos ${word}`);
    await chat.setStatus('AGENT');
    await chat.send('Pode marcar');
    await judge.reached;

    await redact(chat, message);
    judge.release();
    await chat.turnsEnded(2);

    expect(await chat.delivered()).toEqual([REDACTED, 'Marcado.']);
    expect(agenda.requests).toHaveLength(1);
    expect(JSON.stringify(chat.model.requests.slice(2))).not.toContain(word);
    expect(await tablesHolding(word)).toEqual([]);
  });

  it('a turn whose only message is redacted ends with no reply', async () => {
    const { word } = newPerson();
    const reply = held(says(`Entendi ${word}.`));
    const chat = await startChat({ enforce: ['OUTPUT_PHONE'], model: [reply, says('Olá!')] });
    const { message } = await chat.send(word);
    await reply.reached;

    await redact(chat, message);
    reply.release();

    expect(await chat.contactSays('Oi')).toEqual(['Olá!']);
    expect(dialogueOf(chat.model.requests[1])).toEqual(['user: Oi']);
    expect(await tablesHolding(word)).toEqual([]);
  });

  it('the agent still knows of the write that a redacted first message led to', async () => {
    const { word } = newPerson();
    const agenda = await startService({ body: { codigo: 'A-77' } });
    const reply = held(says('Marcado.'));
    const chat = await startChat({
      enforce: ['OUTPUT_PHONE'],
      triggers: [bookingTrigger(agenda)],
      model: [calls('agendar', { hora: '15h' }), reply, says('Já está marcado.')],
    });
    const { message } = await chat.send(`Tenho ${word}, marque para as três`);
    await reply.reached;

    await redact(chat, message);
    reply.release();
    await chat.contactSays('Marque para as três');

    const prompt = JSON.stringify(chat.model.requests.at(-1));
    expect(prompt).toContain('A-77');
    expect(prompt).not.toContain(word);
  });

  it('a write that answers afterwards is confirmed, and does not bring the words back', async () => {
    const { word } = newPerson();
    const answer = held({ body: { motivo: word } });
    const agenda = await startService(answer);
    const chat = await startChat({
      triggers: [bookingTrigger(agenda)],
      model: [calls('agendar', { hora: word }), says('Olá!')],
    });
    const { message } = await chat.send(`Marque, tenho ${word}`);
    await answer.reached;

    await redact(chat, message);
    answer.release();

    await expect.poll(async () => (await chat.runs())[0].status).toBe('SUCCEEDED');
    expect(await chat.contactSays('Oi')).toEqual(['Olá!']);
    expect(JSON.stringify(chat.model.requests.slice(1))).not.toContain(word);
    expect(await tablesHolding(word)).toEqual([]);
  });

  it('an external agent is not asked twice, and the team gets the conversation', async () => {
    const { word } = newPerson();
    const answer = held({ body: { reply: word } });
    const service = await startService(answer);
    const chat = await startChat({ agent: { kind: 'EXTERNAL' } });
    const input = { url: service.url };
    await chat.team.change(api.SaveForwardingDocument, { agentId: chat.agentId, input });
    const { message } = await chat.send(word);
    await answer.reached;

    await redact(chat, message);

    expect(await chat.state()).toMatchObject({ handoff: { reason: 'EXTERNAL_AGENT' } });
    expect(await tablesHolding(word)).toEqual([]);
  });

  it('a transcript is dropped, and the message behind it is answered', async () => {
    const { word } = newPerson();
    const transcription = held(hears(word));
    const number = await startNumber(evolutionDialect, { model: [says('Olá!')] });
    await number.contactWrites(voiceNote(transcription));
    await transcription.reached;
    await number.contactWrites('Oi');
    await number.takenIn();

    await redact(number, (await number.messages())[0]);
    transcription.release();
    await number.settled();

    expect(await number.transcript()).toEqual([
      `CONTACT: ${REDACTED}`,
      'CONTACT: Oi',
      'AGENT: Olá!',
    ]);
    expect(await tablesHolding(word)).toEqual([]);
  });

  it("an external agent's request stores nothing, and is told to ask again", async () => {
    const { word } = newPerson();
    const judge = held(quoting(word));
    const agent = await setUpExternal({ enforce: ['OUTPUT_BREAKS_RULE'], judge });
    const chat = agent.chatOf(await agent.screen(word));
    const input = { contactId: 'cliente-7', message: word, reply: 'Certo.' };
    const answer = post(agent.key, '/v1/reviews', input);
    await judge.reached;

    await redact(chat, (await messagesOf(chat))[0]);
    judge.release();

    expect((await answer).httpStatus).toBe(409);
    expect(await tablesHolding(word)).toEqual([]);
  });
});

it("an external agent's repeats no longer hand the words out", async () => {
  const { word, name } = newPerson();
  const agent = await setUpExternal();
  const screen = () => agent.screen(`Tenho ${word}`, { idempotencyKey: 'a' });
  const fields = { message: `Tenho ${word}`, sources: [`Tenho ${word}`], idempotencyKey: 'a' };
  const review = () => agent.review(`Certo, ${name}.`, fields);
  const chat = agent.chatOf(await screen());
  await review();

  for (const message of await messagesOf(chat)) await redact(chat, message);

  expect(await screen()).toMatchObject({ verdict: 'SKIP', text: null });
  expect(await review()).toMatchObject({ verdict: 'SKIP', text: null });
  expect(await tablesHolding(word, name)).toEqual([]);
});
