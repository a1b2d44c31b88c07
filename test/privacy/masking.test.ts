import { randomInt } from 'node:crypto';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { WebhookWorker } from '../../src/channels/inbound/webhook-worker.js';
import { HOLDING_MESSAGE, startChat } from '../support/chat.js';
import { setUpExternal, TRANSPORTS } from '../support/external.js';
import * as api from '../support/generated/graphql.js';
import {
  dialogueOf,
  hears,
  says,
  systemOf,
  upholdsSuspicions,
  voiceNote,
} from '../support/model.js';
import { sql } from '../support/server.js';
import { startService } from '../support/service.js';
import { evolutionDialect } from '../support/whatsapp/evolution/index.js';
import { DIALECTS, startNumber } from '../support/whatsapp/number.js';
import { addEventWebhook, quiet } from './history.js';
import { tablesHolding } from './search.js';

const CPF = '529.982.247-25';

const guard = (action = 'LOG', config?) => ({ kind: 'INPUT_PERSONAL_DATA', action, config });

/** A card and a password that occur nowhere else in the database, which all tests share. */
function newSecrets() {
  const body = [4, ...Array.from({ length: 14 }, () => randomInt(10))];
  const sum = body.reduce((all, d, at) => all + (at % 2 ? d : ((2 * d) % 10) + (d > 4 ? 1 : 0)), 0);
  const groups = `${body.join('')}${(10 - (sum % 10)) % 10}`.match(/..../g);
  const [card, password] = [groups.join(' '), `Sol${randomInt(1e7, 1e8)}x`];
  return {
    card,
    password,
    maskedCard: `**** **** **** ${groups[3]}`,
    text: `CPF ${CPF}, cartão ${card} cvv 737. A senha é ${password}, isso, ${password}!`,
    masked: `CPF ${CPF}, cartão **** **** **** ${groups[3]} cvv ***. A senha é ********, isso, ********!`,
    marks: [groups.slice(0, 3).join('.?'), password],
  };
}

async function expectNowhere({ marks }, ...requests) {
  expect(await tablesHolding(...marks)).toEqual([]);
  expect(JSON.stringify(requests)).not.toMatch(new RegExp(marks.join('|')));
}

const lastSaidIn = async (chat) =>
  (await chat.state()).messages.nodes.findLast(({ author }) => author === 'CONTACT').text;

const findingsOf = (agentId) =>
  sql('select kind, action, reason from finding where agent_id = ? order by kind', [agentId]);

describe('a message by the API', () => {
  it('is masked in every table, webhook and prompt, and keeps its CPF', async () => {
    const secrets = newSecrets();
    const chat = await startChat({
      guardrails: [guard('WARN_AGENT')],
      enforce: ['OUTPUT_BREAKS_RULE'],
      model: [says('Certo.')],
    });
    const receiver = await startService();
    await addEventWebhook(chat.team, receiver);

    const { message } = await chat.send(secrets.text, { wait: true, idempotencyKey: 'a' });
    const repeat = await chat.send(secrets.text, { idempotencyKey: 'a' });
    await quiet(chat);

    expect(await lastSaidIn(chat)).toBe(secrets.masked);
    expect(repeat.message.id).toBe(message.id);
    expect(systemOf(chat.model.requests[0])).toContain('has sent personal data');
    expect(JSON.stringify(receiver.requests)).toContain(secrets.masked);
    await expectNowhere(secrets, receiver.requests, chat.model);
  });

  it.each([
    ['LOG', ['Certo.']],
    ['BLOCK', []],
    ['HAND_OFF', [HOLDING_MESSAGE]],
  ])('still gets %s for what was masked', async (action, replies) => {
    const { card, maskedCard } = newSecrets();
    const chat = await startChat({ guardrails: [guard(action)], model: () => says('Certo.') });

    expect(await chat.contactSays(`Meu cartão é ${card}`)).toEqual(replies);
    expect(await findingsOf(chat.agentId)).toEqual([
      { kind: 'INPUT_PERSONAL_DATA', action, reason: expect.stringContaining(maskedCard) },
    ]);
  });

  it('has a suspect password masked, and the judge still rules on it afterwards', async () => {
    const options = { guardrails: [guard()], model: [says('Certo.')], judge: upholdsSuspicions };
    const chat = await startChat(options);

    await chat.contactSays('minha senha é girassol');
    await quiet(chat);

    expect(await lastSaidIn(chat)).toBe('minha senha é ********');
    const found = await sql('select source from finding where agent_id = ?', [chat.agentId]);
    expect(found).toEqual([{ source: 'JUDGE' }]);
  });

  it('is masked when it is only the password or code that was asked for', async () => {
    const secrets = newSecrets();
    const asks = ['Qual a sua senha?', 'Informe o código de segurança.', 'Qual o pedido?', 'Ok.'];
    const chat = await startChat({ guardrails: [guard()], model: asks.map((text) => says(text)) });

    for (const text of ['Oi', secrets.password, '737', '884213']) await chat.contactSays(text);
    await quiet(chat);

    const said = (await chat.state()).messages.nodes.filter(({ author }) => author === 'CONTACT');
    expect(said.map(({ text }) => text)).toEqual(['Oi', '********', '***', '884213']);
    expect(await findingsOf(chat.agentId)).toHaveLength(2);
    await expectNowhere(secrets, chat.model);
  });

  it('is masked while the team has the conversation, and blocked from later history', async () => {
    const secrets = newSecrets();
    const chat = await startChat({ guardrails: [guard('BLOCK')], model: [says('Olá.')] });
    await chat.teamSays('Pois não?');
    await chat.send(`A senha é ${secrets.password}`);
    await chat.teamSays('Obrigada.');
    await chat.setStatus('AGENT');

    await chat.contactSays('Oi');

    expect(dialogueOf(chat.model.requests[0]).join()).not.toContain('senha');
    await expectNowhere(secrets);
  });

  it.each([
    ['senha: Coração#24, anota: Coração#24.', 'senha: ********, anota: ********.'],
    ['a senha é Sol.2024a (sol.2024A)', 'a senha é ******** (********)'],
    ['cvv 150, isso, 150. Custa R$ 150 ou 150,90?', 'cvv ***, isso, ***. Custa R$ 150 ou 150,90?'],
    ['cvv 247, CPF 529 982 247 25', 'cvv ***, CPF 529 982 247 25'],
    ['<p>cartão 4111 <b>1111</b> 1111 1111</p>', 'cartão **** **** **** 1111'],
    ['<b>Oi</b>, cartão 4111 1111 1111 1111', '<b>Oi</b>, cartão **** **** **** 1111'],
  ])('stores %s as %s', async (text, stored) => {
    const guardrails = [guard('BLOCK'), { kind: 'INPUT_HTML', action: 'STRIP' }];
    const chat = await startChat({ guardrails });

    await chat.contactSays(text);

    expect(await lastSaidIn(chat)).toBe(stored);
    expect((await findingsOf(chat.agentId)).at(-1)).toMatchObject({ action: 'BLOCK' });
  });

  it('keeps the types that the guardrail leaves out, and all of it without the guardrail', async () => {
    const { card, maskedCard, password } = newSecrets();
    const text = `cartão ${card}, senha: ${password}`;
    const model = () => says('Certo.');
    const narrow = await startChat({ guardrails: [guard('LOG', { types: ['CARD'] })], model });
    const off = await startChat({ guardrails: [{ ...guard(), enabled: false }], model });
    const copilot = await narrow.another({ mode: 'COPILOT' });
    const stored = (chat) => chat.contactSays(text).then(() => lastSaidIn(chat));

    expect(await stored(narrow)).toBe(`cartão ${maskedCard}, senha: ${password}`);
    expect(await stored(off)).toBe(text);
    expect(await stored(copilot)).toBe(text);
  });

  it("reaches an external agent's address masked", async () => {
    const secrets = newSecrets();
    const service = await startService(() => ({ body: { reply: 'Certo.' } }));
    const chat = await startChat({ agent: { kind: 'EXTERNAL' }, guardrails: [guard()] });
    const input = { url: service.url };
    await chat.team.change(api.SaveForwardingDocument, { agentId: chat.agentId, input });

    await chat.contactSays(secrets.text);
    await chat.contactSays('E agora?');

    expect(service.requests[0].body.message).toBe(secrets.masked);
    await expectNowhere(secrets, service.requests);
  });
});

/** Keeps a copy of all that the channel's queue and its files' sources ever hold. */
async function watchQueue({ channel }, onTestFinished) {
  const name = `seen_${channel.id.replaceAll('-', '')}`;
  await sql(`create table ${name} (event text)`);
  await sql(`create function ${name}() returns trigger language plpgsql as
    'begin insert into ${name} values (new.event::text); return new; end'`);
  await sql(`create trigger ${name} after insert on channel_inbox_item for each row
    when (new.channel_id = '${channel.id}') execute function ${name}()`);
  onTestFinished(async () => {
    await sql(`drop function ${name} cascade`);
    await sql(`drop table ${name}`);
  });
  return name;
}

describe.each(DIALECTS)('on $type', (dialect) => {
  it('a text, a caption and a transcript are masked, in the queue too', async (test) => {
    const secrets = newSecrets();
    const number = await startNumber(dialect, { guardrails: [guard('BLOCK')] });
    const queue = await watchQueue(number, test.onTestFinished);
    const receiver = await startService();
    await addEventWebhook(number.team, receiver);

    const webhook = number.payloadOf(secrets.text);
    await number.post(webhook);
    await number.post(webhook);
    await number.settled();
    const file = { type: 'document', mimeType: 'application/pdf', bytes: Buffer.from('%PDF') };
    const fileName = `${secrets.password}.pdf`;
    await number.contactSays({ file: { ...file, fileName, caption: secrets.text } });
    await number.contactSays(voiceNote(hears(secrets.text)));
    await quiet(number);

    expect(await number.transcript()).toEqual(Array(3).fill(`CONTACT: ${secrets.masked}`));
    expect((await number.messages())[1].content.path).not.toBeNull();
    expect(await findingsOf(number.agentId)).toHaveLength(3);
    expect(await tablesHolding(secrets.maskedCard.replaceAll('*', '[*]'))).toContain(queue);
    await expectNowhere(secrets, receiver.requests);
  });

  it('a password that was asked for is masked, typed or spoken', async (test) => {
    const [typed, spoken] = [newSecrets(), newSecrets()];
    const model = () => says('Qual a sua senha?');
    const number = await startNumber(dialect, { guardrails: [guard()], model });
    await watchQueue(number, test.onTestFinished);

    await number.contactSays('Oi');
    await number.contactSays(typed.password);
    await number.contactSays(voiceNote(hears(spoken.password)));
    await quiet(number);

    const masked = (await number.transcript()).filter((line) => line === 'CONTACT: ********');
    expect(masked).toHaveLength(2);
    await expectNowhere({ marks: [typed.password, spoken.password] });
  });
});

it('a password is masked while the words that announce it still wait in the queue', async () => {
  const secrets = newSecrets();
  const number = await startNumber(evolutionDialect, {
    guardrails: [guard()],
    model: () => says('Ok'),
  });
  const paused = vi.spyOn(WebhookWorker.prototype, 'run').mockResolvedValue();
  onTestFinished(() => paused.mockRestore());

  await number.post(number.payloadOf('minha senha é'));
  await number.post(number.payloadOf(secrets.password));

  await expectNowhere(secrets);
  paused.mockRestore();
  await number.contactSays('Pronto');
  expect(await number.transcript()).toContain('CONTACT: ********');
});

it("the message that a file's webhook quotes is not stored", async (test) => {
  const secrets = newSecrets();
  const number = await startNumber(evolutionDialect, {
    guardrails: [guard()],
    model: [says('Ok')],
  });
  await watchQueue(number, test.onTestFinished);
  const file = { type: 'image', mimeType: 'image/jpeg', bytes: Buffer.from('foto') };
  const webhook = number.payloadOf({ file: { ...file, caption: secrets.text } });
  delete webhook.data.message.base64;
  webhook.data.message.imageMessage.contextInfo = { quotedMessage: { conversation: secrets.text } };

  await number.post(webhook);
  await number.settled();

  expect((await number.messages())[0].content.path).not.toBeNull();
  await expectNowhere(secrets);
});

describe.each(Object.entries(TRANSPORTS))('an external agent over %s', (_name, transport) => {
  it('gets the masked message, whose review does not store it again', async () => {
    const secrets = newSecrets();
    const agent = await setUpExternal({ guardrails: [guard('WARN_AGENT')] }, transport);

    const screened = await agent.screen(secrets.text, { idempotencyKey: 'a' });
    const repeat = await agent.screen(secrets.text, { idempotencyKey: 'a' });
    await agent.review('Certo.', { message: secrets.text });

    expect(screened).toMatchObject({ verdict: 'ANSWER', text: secrets.masked });
    expect(screened.findings).toMatchObject([{ kind: 'INPUT_PERSONAL_DATA' }]);
    expect(repeat).toEqual(screened);
    const { messages } = await agent.chatOf(screened).state();
    expect(messages.nodes.map(({ text }) => text)).toEqual([secrets.masked, 'Certo.']);
    await expectNowhere(secrets);
  });

  it('has a password that it asked for masked, in a retried rerun and a history too', async () => {
    const secrets = newSecrets();
    const message = secrets.password;
    const options = { guardrails: [guard()], enforce: ['OUTPUT_SENSITIVE_NUMBER'] };
    const agent = await setUpExternal(options, transport);
    await agent.review('Qual a sua senha?', { message: 'Oi' });

    const screened = await agent.screen(message);
    const withheld = await agent.review(`Cobrei no cartão ${newSecrets().card}.`, { message });
    const rerun = { message, previousReviewId: withheld.reviewId };
    const sent = await agent.review('Certo.', rerun);
    expect(await agent.review('Certo.', rerun)).toEqual(sent);
    const history = [
      { role: 'AGENT', text: 'Qual a sua senha?' },
      { role: 'CONTACT', text: message },
      { role: 'AGENT', text: 'Certo.' },
    ];
    await agent.review('De nada.', { message: 'Obrigado', history });

    const { messages } = await agent.chatOf(screened).state();
    const said = messages.nodes.filter(({ author }) => author === 'CONTACT');
    expect(said.map(({ text }) => text)).toEqual(['Oi', '********', 'Obrigado']);
    await expectNowhere(secrets);
  });

  it('has its history, sources and replies masked, and is reviewed on what it wrote', async () => {
    const [now, earlier] = [newSecrets(), newSecrets()];
    const enforce = ['OUTPUT_SENSITIVE_NUMBER', 'OUTPUT_BREAKS_RULE'];
    const agent = await setUpExternal({ guardrails: [guard()], enforce }, transport);
    const fields = {
      message: now.text,
      history: [
        { role: 'CONTACT', text: earlier.text },
        { role: 'AGENT', text: `Anotei ${earlier.password}.` },
      ],
      sources: [{ pagamento: now.card.replaceAll(' ', '') }],
    };

    const withheld = await agent.review(`Cobrei no cartão ${now.card}.`, fields);
    const rerun = { ...fields, previousReviewId: withheld.reviewId };
    const sent = await agent.review(`Troque a ${now.password}. Custa 737.`, rerun);

    expect(withheld.verdict).toBe('RERUN');
    expect(sent).toMatchObject({ verdict: 'SEND', text: 'Troque a ********. Custa 737.' });
    expect(await agent.review(`Troque a ${now.password}. Custa 737.`, rerun)).toEqual(sent);
    // A key that held a digest of the secrets would differ with them.
    const other = { ...rerun, message: now.text.replaceAll(now.password, earlier.password) };
    expect(await agent.review(`Troque a ${earlier.password}. Custa 737.`, other)).toEqual(sent);
    await expectNowhere(now);
    await expectNowhere(earlier);
  });
});
