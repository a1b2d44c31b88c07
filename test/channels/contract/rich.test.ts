import { describe, expect, it } from 'vitest';
import { calls, callsAll, dialogueOf, says, toolResultsOf } from '../../support/model.js';
import { builtIn } from '../../support/service.js';
import { DIALECTS, GATEWAYS, startNumber } from '../../support/whatsapp/number.js';

const triggers = ['BUTTON', 'LIST', 'MEDIA', 'LOCATION', 'TEMPLATE'].map((kind) =>
  builtIn('NATIVE', `SEND_${kind}`),
);
const QUESTION = { text: 'Qual **turno**?', buttons: ['Manhã', 'Tarde'] };
const NUMBERED = 'Qual *turno*?\n\n1. Manhã\n2. Tarde\n\nResponda com o número da opção.';

async function sentFor(dialect, name, args, channel = { sendsButtons: true }) {
  const number = await startNumber(dialect, {
    triggers,
    channel,
    model: [calls(name, args), says('')],
  });
  await number.contactSays('Oi');
  expect(await number.deliveries()).toEqual(['SENT']);
  return number.fake.sent;
}

describe.each(DIALECTS)('on $type', (dialect) => {
  it('buttons and lists go natively where the channel allows', async () => {
    const options = [{ title: 'Limpeza', description: '30 minutos' }, 'Clareamento'];

    expect(await sentFor(dialect, 'send_button', QUESTION)).toMatchObject([
      {
        kind: 'buttons',
        text: expect.stringContaining('Qual *turno*?'),
        options: ['Manhã', 'Tarde'],
      },
    ]);
    expect(await sentFor(dialect, 'send_list', { text: 'Qual?', options })).toMatchObject([
      { kind: 'list', options: ['Limpeza', 'Clareamento'] },
    ]);
  });

  it('options past the limits become a list, and then numbered text', async () => {
    const hours = (count) => Array.from({ length: count }, (_, index) => `${8 + index}h`);

    expect(
      await sentFor(dialect, 'send_button', { text: 'Qual?', buttons: hours(4) }),
    ).toMatchObject([{ kind: 'list', options: hours(4) }]);
    expect(
      await sentFor(dialect, 'send_list', { text: 'Qual?', options: hours(11) }),
    ).toMatchObject([{ kind: 'text', text: expect.stringContaining('\n11. 18h\n') }]);
  });

  it('options go as numbered text where buttons do not work, and "2" picks the second', async () => {
    const number = await startNumber(dialect, {
      triggers,
      channel: { sendsButtons: false },
      model: [calls('send_button', QUESTION), says(''), says('Tarde, então.'), says('Dois?')],
    });

    for (const text of ['Oi', '2', '2']) await number.contactSays(text);

    expect(number.texts).toEqual([NUMBERED, 'Tarde, então.', 'Dois?']);
    expect((await number.messages())[2]).toMatchObject({ text: '2', content: { title: 'Tarde' } });
    expect(number.model.requests.slice(2).map((request) => dialogueOf(request).at(-1))).toEqual([
      'user: Tarde\n(The contact picked this option.)',
      'user: 2',
    ]);
  });

  it('files and locations arrive, in the order of their calls and before the text', async () => {
    const place = { latitude: -19.9191, longitude: -43.9386, name: 'Clínica', address: 'Rua A, 1' };
    const number = await startNumber(dialect, {
      triggers,
      agent: { maxInteractions: 3 },
      model: [
        callsAll(
          ['send_media', { url: 'https://files.example/foto.jpg', caption: 'A **fachada**' }],
          ['send_media', { url: 'https://files.example/Tabela%20de%20pre%C3%A7os.pdf' }],
          ['send_location', place],
        ),
        says('Até lá!'),
      ],
    });

    await number.contactSays('Onde fica?');

    expect(number.fake.sent).toMatchObject([
      { kind: 'image', url: 'https://files.example/foto.jpg', text: 'A *fachada*' },
      { kind: 'document', fileName: 'Tabela de preços.pdf' },
      { kind: 'location' },
      { kind: 'text', text: 'Até lá!' },
    ]);
  });

  it('a button with a forbidden phone is withheld, and nothing of its draft reaches the provider', async () => {
    const number = await startNumber(dialect, {
      triggers,
      channel: { sendsButtons: true },
      enforce: ['OUTPUT_PHONE'],
      model: [
        calls('send_button', { text: 'Escolha:', buttons: ['(11) 98765-4321', 'Depois'] }),
        says('Pode ligar.'),
        says('Não posso passar esse número.'),
      ],
    });

    await number.contactSays('Qual o celular da doutora?');

    expect(number.texts).toEqual(['Não posso passar esse número.']);
    expect(JSON.stringify(number.fake.requests)).not.toMatch(/98765|Escolha|Pode ligar/);
    expect(await (await number.chat()).outcomes()).toEqual(['RERUN', 'PASSED']);
  });
});

it.each(DIALECTS)('$type sends buttons by default only if they are dependable', async (dialect) => {
  const [{ kind }] = await sentFor(dialect, 'send_button', QUESTION, {});
  expect(kind).toBe(dialect.type === 'WHATSAPP_CLOUD' ? 'buttons' : 'text');
});

it('what a provider turns out to lack goes as text', async () => {
  const dialect = GATEWAYS.find(({ type }) => type === 'MY_ZAP');
  const number = await startNumber(dialect, {
    triggers,
    channel: { sendsButtons: true },
    model: [
      callsAll(
        ['send_location', { latitude: -19.9, longitude: -43.9, name: 'Clínica' }],
        ['send_list', { text: 'Qual **turno**?', options: ['Manhã', 'Tarde'] }],
      ),
      says(''),
    ],
  });
  number.fake.build = 'v3';

  await number.contactSays('Oi');

  expect(number.texts).toEqual(['Clínica\nhttps://maps.google.com/?q=-19.9,-43.9', NUMBERED]);
  expect(await number.deliveries()).toEqual(['SENT', 'SENT']);
});

describe.each(GATEWAYS)('a template on $type', (dialect) => {
  it('goes as its text, and without one the model is told', async () => {
    const number = await startNumber(dialect, {
      triggers,
      model: [
        callsAll(
          ['send_template', { name: 'lembrete' }],
          ['send_template', { name: 'lembrete', text: 'É amanhã.' }],
        ),
        says(''),
      ],
    });

    await number.contactSays('Oi');

    expect(toolResultsOf(number.model.requests[1])[0]).toContain('has no templates');
    expect(number.texts).toEqual(['É amanhã.']);
  });
});
