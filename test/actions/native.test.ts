import { describe, expect, it } from 'vitest';
import { callIn, startActingChat } from '../support/actions.js';
import { HOLDING_MESSAGE, startChat } from '../support/chat.js';
import * as api from '../support/generated/graphql.js';
import { calls, dialogueOf, quotedIn, says } from '../support/model.js';
import { builtIn } from '../support/service.js';

const PHONE = '(11) 98765-4321';
const triggers = ['TEXT', 'BUTTON', 'LIST', 'MEDIA', 'LOCATION', 'TEMPLATE'].map((kind) =>
  builtIn('NATIVE', `SEND_${kind}`),
);

async function messagesSeenBy(chat) {
  return (await chat.contact.get(api.RichMessagesDocument, { id: chat.id })).messages.nodes;
}

describe('a rich message', () => {
  it('reaches an API client as structured content, after the text, and can be answered by number', async () => {
    const options = [{ title: 'Limpeza', description: '30 minutos' }, 'Clareamento'];
    const chat = await startChat({
      triggers,
      model: [
        calls('send_list', { text: 'Qual?', options, label: 'Serviços' }),
        says('Olá!'),
        says('Certo.'),
      ],
    });

    expect(await chat.contactSays('Oi')).toEqual([
      'Olá!',
      'Qual?\n\n1. Limpeza — 30 minutos\n2. Clareamento',
    ]);
    await chat.contactSays('1');

    const [, , list, answer] = await messagesSeenBy(chat);
    expect(list).toMatchObject({
      delivery: null,
      content: {
        style: 'LIST',
        body: 'Qual?',
        listLabel: 'Serviços',
        options: [options[0], { title: 'Clareamento' }],
      },
    });
    expect(answer).toMatchObject({ text: '1', content: { title: 'Limpeza' } });
  });

  it('that is picked by number meets the pre-decision with its title', async () => {
    const chat = await startChat({
      triggers,
      rules: [{ when: 'Pede uma pessoa', keywords: ['atendente'], route: 'TEAM' }],
      model: [calls('send_button', { text: 'Menu', buttons: ['Agendar', 'Atendente'] }), says('')],
    });
    await chat.contactSays('Oi');

    expect(await chat.contactSays('2')).toEqual([HOLDING_MESSAGE]);
  });

  it.each([
    ['send_text', { text: PHONE }],
    ['send_list', { text: 'Qual?', options: [{ title: 'Ligar', description: PHONE }] }],
    ['send_list', { text: 'Qual?', options: ['Ligar'], label: PHONE }],
    ['send_media', { url: 'https://files.example/a.jpg', caption: PHONE }],
    ['send_media', { url: 'https://files.example/a.pdf', fileName: `${PHONE}.pdf` }],
    ['send_media', { url: 'https://wa.me/5511987654321' }],
    ['send_location', { latitude: 1, longitude: 2, address: PHONE }],
    ['send_template', { name: 'aviso', parameters: [PHONE], text: 'Inofensivo' }],
  ])('is reviewed in every field (%s %j)', async (name, args) => {
    const chat = await startChat({
      triggers,
      guardrails: [
        { kind: 'OUTPUT_PHONE', action: 'REJECT_AND_RERUN', config: { allowFromSources: true } },
      ],
      model: [calls(name, args), says(''), says('Não posso.'), says('De nada.')],
    });

    expect(await chat.contactSays('Oi')).toEqual(['Não posso.']);
    await chat.contactSays('Obrigado');

    expect(
      JSON.stringify([await messagesSeenBy(chat), chat.model.requests.slice(2)]),
    ).not.toContain('98765');
  });

  it("may give out what the operator wrote in its config, but not a placeholder's value", async () => {
    const config = { inputs: { text: `Ligue para ${PHONE}. {{extra}}` } };
    const chat = await startChat({
      triggers: [builtIn('NATIVE', 'SEND_TEXT', { config })],
      enforce: ['OUTPUT_PHONE'],
      model: [
        calls('send_text', { extra: 'Até já!' }),
        says(''),
        calls('send_text', { extra: 'Ou (21) 97777-1234.' }),
        says(''),
        says('Só esse.'),
      ],
    });

    expect(await chat.contactSays('Oi')).toEqual([`Ligue para ${PHONE}. Até já!`]);
    expect(await chat.contactSays('Outro?')).toEqual(['Só esse.']);
  });

  it('goes to the judge with the text, and its coordinates trouble no check', async () => {
    const place = { latitude: -23.56141412, longitude: -46.65588134, name: 'Clínica' };
    const chat = await startChat({
      triggers,
      enforce: ['OUTPUT_PHONE', 'OUTPUT_SENSITIVE_NUMBER', 'OUTPUT_UNGROUNDED'],
      model: [calls('send_location', place), says('É aqui.')],
    });

    await chat.contactSays('Onde fica?');

    expect(await chat.outcomes()).toEqual(['PASSED']);
    expect(JSON.stringify(quotedIn(chat.model.judgeRequests[0]))).toContain('Clínica\\n\\nÉ aqui.');
    expect((await messagesSeenBy(chat))[1].content.latitude).toBe(-23.56141412);
  });

  it('does not make an empty rerun a reply', async () => {
    const chat = await startChat({
      triggers,
      enforce: ['OUTPUT_PHONE'],
      model: [calls('send_text', { text: PHONE }), says(''), says(''), says('Agora sim.')],
    });

    expect(await chat.contactSays('Oi')).toEqual(['Agora sim.']);
    expect(dialogueOf(chat.model.requests[2])).toEqual(['user: Oi']);
  });

  it.each([
    ['send_button', { text: 'Qual?', buttons: ['Sim', 'sim!'] }, 'a title of its own'],
    ['send_media', { url: 'file:///etc/passwd' }, 'http:// or https://'],
    ['send_media', { url: 'http://10.0.0.5/a.png' }, 'private'],
    ['send_media', { url: 'http://postgres:5432/' }, 'private'],
    ['send_location', { latitude: 91, longitude: 0 }, 'latitude'],
  ])('tells the model what is wrong with %s %j', async (name, args, cause) => {
    const chat = await startActingChat({ triggers });

    expect(await callIn(chat, name, args)).toContain(cause);
    expect(await chat.delivered()).toEqual(['Pronto.']);
  });
});

describe("a trigger with the operator's own parameters", () => {
  async function contentFor(subtype, fields, args) {
    const chat = await startActingChat({ triggers: [builtIn('NATIVE', subtype, fields)] });
    const told = await callIn(chat, subtype.toLowerCase(), args);
    return (await messagesSeenBy(chat)).find(({ content }) => content)?.content ?? told;
  }
  const anything = { parameters: { properties: {} } };

  it.each([
    [['1. Manhã', '2) Tarde']],
    [['**Manhã**', '', 'Tarde']],
    [
      [
        { id: 'm', titulo: 'Manhã' },
        { titulo: 'Tarde', descricao: '' },
      ],
    ],
    ['Manhã, Tarde'],
    ['Manhã\nTarde\n'],
  ])('takes the options %j', async (botoes) => {
    const { options } = await contentFor('SEND_BUTTON', anything, { texto: 'Qual?', botoes });
    expect(options.map(({ title }) => title)).toEqual(['Manhã', 'Tarde']);
  });

  it('takes numbers for texts, a missing button and a Portuguese type', async () => {
    const config = { inputs: { buttons: ['{{a}}', '{{b}}'] } };
    const parameters = { properties: { a: {}, b: {} } };
    const url = 'https://files.example/a';

    expect(
      (await contentFor('SEND_BUTTON', { parameters, config }, { texto: 7, a: 3 })).options,
    ).toHaveLength(1);
    expect(
      (await contentFor('SEND_TEMPLATE', anything, { modelo: 'aviso', parametros: [14] }))
        .parameters,
    ).toEqual([{ name: null, value: '14' }]);
    expect((await contentFor('SEND_MEDIA', anything, { url, tipo: 'Vídeo' })).mediaType).toBe(
      'VIDEO',
    );
  });

  it("encodes a value into a file's address, which it cannot leave", async () => {
    const config = { inputs: { url: 'https://files.example/pub/{{arquivo}}' } };

    expect(
      await contentFor('SEND_MEDIA', { config }, { arquivo: '../Plano #2.pdf' }),
    ).toMatchObject({
      url: 'https://files.example/pub/..%2FPlano%20%232.pdf',
    });
    expect(await contentFor('SEND_MEDIA', { config }, { arquivo: '..' })).toContain(
      'no usable value',
    );
  });

  it('is refused a placeholder in the host, and warned of a fixed value that cannot work', async () => {
    const { team, agentId } = await startChat();
    const create = (subtype, inputs) =>
      team.get(api.CreateTriggerDocument, {
        agentId,
        input: builtIn('NATIVE', subtype, { config: { inputs } }),
      });

    expect(
      (await create('SEND_MEDIA', { url: 'https://files.example{{a}}' })).userErrors,
    ).toMatchObject([{ message: expect.stringContaining('cannot be part of the host') }]);
    expect((await create('SEND_BUTTON', { buttons: ['Sim', 'sim'] })).trigger.warnings).toEqual([
      'Every call will fail on config.inputs.buttons: Each option needs a title of its own.',
    ]);
  });
});
