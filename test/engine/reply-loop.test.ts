import { expect, it } from 'vitest';
import { isReplyLoop } from '../../src/engine/reply-loop.js';
import * as api from '../support/generated/graphql.js';
import { says } from '../support/model.js';
import { DIALECTS, startNumber } from '../support/whatsapp/number.js';

const AWAY = 'Olá! No momento estamos fora do horário. Deixe seu recado e retornaremos.';
const ON_CHANNEL = { channelId: 'channel', returnedAtPosition: null };

const word = (index) => index.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]);

/** Forty exchanges. `answer` gives what the contact sends, and how long after the reply. */
function talk(answer) {
  const messages = [];
  let now = 0;
  const add = (author, text, content = null) =>
    messages.push({
      author,
      text,
      content,
      position: messages.length + 1,
      createdAt: new Date(now),
    });
  for (let index = 0; index < 40; index += 1) {
    now += 5_000;
    add('AGENT', 'Posso ajudar?');
    const { text, afterMs, content } = answer(index);
    now += afterMs;
    add('CONTACT', text, content);
  }
  return messages;
}

it.each([
  ['a fixed text, however late', () => ({ text: AWAY, afterMs: 60_000 })],
  [
    'a ticket number in a fixed text',
    (n) => ({ text: `Protocolo ${n * 37}: aguarde um atendente`, afterMs: 9_000 }),
  ],
  ['a short fixed text', () => ({ text: 'Opção inválida.', afterMs: 4_000 })],
  [
    'a fixed caption',
    () => ({ text: AWAY, afterMs: 9_000, content: { kind: 'ATTACHMENT', mediaType: 'IMAGE' } }),
  ],
  ['a new sentence in five seconds', (n) => ({ text: word(n).padEnd(60, 'x'), afterMs: 5_000 })],
  ['short texts at once', (n) => ({ text: word(n), afterMs: 300 })],
  [
    "another model's long answers",
    (n) => ({ text: `${word(n)} `.padEnd(300, 'x'), afterMs: 8_000 }),
  ],
  [
    'a bot on a slow network now and then',
    (n) => ({ text: word(n), afterMs: n % 8 ? 300 : 9_000 }),
  ],
])('%s is a loop', (_name, answer) => {
  expect(isReplyLoop(ON_CHANNEL, talk(answer))).toBe(true);
});

it.each([
  ['"sim" in two seconds', () => ({ text: 'sim', afterMs: 2_000 })],
  ['ten characters a second', (n) => ({ text: word(n).padEnd(60, 'x'), afterMs: 6_000 })],
  [
    'voice notes',
    () => ({
      text: AWAY.repeat(9),
      afterMs: 15_000,
      content: { kind: 'ATTACHMENT', mediaType: 'AUDIO' },
    }),
  ],
  ['messages that often cross the reply', (n) => ({ text: word(n), afterMs: n % 2 ? 100 : 4_000 })],
])('a person who sends %s is none', (_name, answer) => {
  expect(isReplyLoop(ON_CHANNEL, talk(answer))).toBe(false);
});

it('counts afresh once the team returns the conversation, and only on a channel', () => {
  const messages = talk(() => ({ text: AWAY, afterMs: 100 }));

  expect(isReplyLoop({ ...ON_CHANNEL, returnedAtPosition: 60 }, messages)).toBe(false);
  expect(isReplyLoop({ ...ON_CHANNEL, channelId: null }, messages)).toBe(false);
});

it('stops answering an automatic reply, and tells the team why', { timeout: 180_000 }, async () => {
  const number = await startNumber(DIALECTS[0], { model: () => says('Posso ajudar?') });

  for (let count = 0; count < 28; count += 1) await number.contactSays(`${AWAY} (${count})`);

  expect(number.model.requests).toHaveLength(25);
  expect(number.fake.sent).toHaveLength(26);
  const { id } = await number.conversation();
  expect(await number.team.get(api.ConversationDocument, { id })).toMatchObject({
    status: 'WAITING_TEAM',
    handoff: { reason: 'REPLY_LOOP' },
  });
});
