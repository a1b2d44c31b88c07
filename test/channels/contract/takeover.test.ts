import { describe, expect, it } from 'vitest';
import { calls, dialogueOf, held, says } from '../../support/model.js';
import { HOLDING_MESSAGE } from '../../support/chat.js';
import { builtIn } from '../../support/service.js';
import { runSideBySide } from '../../support/side-by-side.js';
import { DIALECTS, GATEWAYS, startNumber } from '../../support/whatsapp/number.js';

runSideBySide();

const DOWN = { status: 503, body: 'Service Unavailable' };

describe.each(DIALECTS)('on $type', (dialect) => {
  it("a reply typed on the business's phone silences the agent until it gets the conversation back", async () => {
    const number = await startNumber(dialect, { model: [says('Olá!'), says('Voltei.')] });
    await number.contactSays('Oi');

    await number.phoneSays('Deixa comigo.');
    await number.contactSays('Obrigado');

    expect((await number.conversation()).status).toBe('TEAM');
    expect((await number.messages())[2]).toMatchObject({
      author: 'TEAM',
      text: 'Deixa comigo.',
      sender: { name: 'Celular da empresa' },
      delivery: null,
    });
    expect(number.texts).toEqual(['Olá!']);

    await (await number.chat()).setStatus('AGENT');
    await number.settled();

    expect(number.texts).toEqual(['Olá!', 'Voltei.']);
    expect(dialogueOf(number.model.requests[1])).toContain('assistant: [Equipe] Deixa comigo.');
  });

  it('a reply typed while the agent is writing stops its draft', async () => {
    const step = held(says('Tarde demais.'));
    const number = await startNumber(dialect, { model: [step] });
    await number.contactWrites('Oi');
    await step.reached;

    await number.phoneSays('Eu respondo.');
    step.release();
    await number.settled();

    expect(number.texts).toEqual([]);
  });

  it('a reply typed while one message is leaving stops the next', async () => {
    const number = await startNumber(dialect, {
      triggers: [builtIn('NATIVE', 'SEND_TEXT')],
      model: [calls('send_text', { text: 'Um.' }), says('Dois.')],
    });
    number.fake.afterSend = () => number.phoneSays('Eu respondo.');

    await number.contactSays('Oi');

    expect(number.texts).toEqual(['Um.']);
    expect(await number.deliveries()).toEqual(['SENT', 'CANCELLED']);
  });

  it("a takeover cancels the agent's queued reply, which it then does not remember", async () => {
    const number = await startNumber(dialect, { model: [says('Na fila.'), says('Voltei.')] });
    number.fake.outage = DOWN;
    await number.contactWrites('Oi');
    await expect.poll(async () => (await number.messages())[1]?.deliveryError).toBeTruthy();

    const chat = await number.chat();
    await chat.teamSays('Aqui é a equipe.');
    number.fake.outage = null;
    await chat.setStatus('AGENT');
    await number.contactSays('E agora?');

    expect(number.texts).toEqual(['Aqui é a equipe.', 'Voltei.']);
    expect(await number.deliveries()).toEqual(['CANCELLED', 'SENT', 'SENT']);
    expect(dialogueOf(number.model.requests[1]).join()).not.toContain('Na fila.');
  });

  it('a refused reply that someone then types on the phone is a takeover', async () => {
    const number = await startNumber(dialect, { model: [says('Olá!')] });
    number.fake.sendFault = dialect.refusal;
    await number.contactSays('Oi');

    await number.phoneSays('Olá!');
    await number.settled();

    expect(await number.transcript()).toEqual(['CONTACT: Oi', 'AGENT: Olá!', 'TEAM: Olá!']);
    expect(await number.deliveries()).toEqual(['FAILED']);
  });

  it('a slow send to one contact does not delay the takeover of another', async () => {
    const number = await startNumber(dialect, { model: [says('Olá!')] });
    const party = { phone: '5531988880009' };
    number.fake.afterSend = async () => {
      await number.phoneSays('Deixa comigo.', party);
      await number.contactWrites('Pode ser 14h', { party });
      await expect
        .poll(() => number.transcript())
        .toEqual(['TEAM: Deixa comigo.', 'CONTACT: Pode ser 14h']);
    };

    await number.contactSays('Oi');

    const [, slow] = await number.conversations();
    expect(slow.messages.nodes[1].delivery).toBe('SENT');
  });

  it('what the contact writes after a typed reply does not overtake it while a send is under way', async () => {
    const number = await startNumber(dialect, { model: [says('Olá!')] });
    number.fake.afterSend = async () => {
      await number.phoneSays('Deixa comigo.');
      await number.contactWrites('Pode ser 14h');
    };

    await number.contactSays('Oi');

    expect((await number.transcript()).slice(2)).toEqual([
      'TEAM: Deixa comigo.',
      'CONTACT: Pode ser 14h',
    ]);
  });

  it("the agent's own handoff still delivers the holding message", async () => {
    const rules = [{ when: 'Pede uma pessoa', keywords: ['atendente'], route: 'TEAM' }];
    const number = await startNumber(dialect, { rules });

    await number.contactSays('atendente');

    expect(number.texts).toEqual([HOLDING_MESSAGE]);
    expect((await number.conversation()).status).toBe('WAITING_TEAM');
  });
});

describe.each(GATEWAYS)("on $type, the echo of Crivo's own message", (dialect) => {
  async function expectNoTakeover(number) {
    await number.settled();
    expect(await number.transcript()).toEqual(['CONTACT: Oi', 'AGENT: Olá!']);
    expect(await number.conversation()).toMatchObject({ status: 'AGENT', tags: [] });
    expect(await number.deliveries()).toEqual(['SENT']);
    expect(number.texts).toEqual(['Olá!']);
  }

  it('does nothing', async () => {
    const number = await startNumber(dialect, { model: [says('Olá!')] });
    await number.contactSays('Oi');

    await number.post(dialect.payloads.echo(number.fake.sent[0]));

    await expectNoTakeover(number);
  });

  it('does nothing when it arrives before the send has returned, however it is worded', async () => {
    const number = await startNumber(dialect, { model: [says('Olá!'), says('Outro.')] });
    const other = { phone: '5531988880009' };
    number.fake.afterSend = async (sent) => {
      number.fake.afterSend = null;
      await number.post(dialect.payloads.echo({ ...sent, text: 'Olá! (assinado)' }));
      // Once a later message has been answered, the echo has had its chance to be taken in.
      await number.contactWrites('Outra pessoa', { party: other });
      await expect.poll(() => number.texts).toContain('Outro.');
    };

    await number.contactSays('Oi');

    const conversations = await number.conversations();
    expect(conversations.map(({ status }) => status)).toEqual(['AGENT', 'AGENT']);
    expect(conversations.map(({ messages }) => messages.nodes.length)).toEqual([2, 2]);
  });

  it('confirms a send whose answer was lost', async () => {
    const number = await startNumber(dialect, { model: [says('Olá!')] });
    number.fake.afterSend = () => 'hang up';
    await number.contactSays('Oi');
    expect(await number.deliveries()).toEqual(['UNCONFIRMED']);

    await number.post(dialect.payloads.echo(number.fake.sent[0]));

    await expectNoTakeover(number);
  });

  it('is not mistaken for the same words typed on the phone', async () => {
    const number = await startNumber(dialect, { model: [says('Olá!')] });
    await number.contactSays('Oi');

    await number.phoneSays('Olá!');
    await number.settled();

    expect(await number.transcript()).toEqual(['CONTACT: Oi', 'AGENT: Olá!', 'TEAM: Olá!']);
  });
});

it('an echo that Evolution words as typed on the phone is known by its id', async () => {
  const number = await startNumber(GATEWAYS[0], { model: [says('Olá!')] });
  await number.contactSays('Oi');

  await number.post(number.payloads.typedOnPhone(number.fake.sent[0]));
  await number.settled();

  expect(await number.transcript()).toEqual(['CONTACT: Oi', 'AGENT: Olá!']);
});
