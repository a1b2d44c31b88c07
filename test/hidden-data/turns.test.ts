import { readFile } from 'node:fs/promises';
import { describe, expect, it } from 'vitest';
import { HOLDING_MESSAGE, startChat } from '../support/chat.js';
import { followChunks } from '../support/chunks.js';
import { setUpExternal } from '../support/external.js';
import { CONSULTATION, cpfOf, day } from '../support/feegow/clinic.js';
import { startFeegow } from '../support/feegow/server.js';
import * as api from '../support/generated/graphql.js';
import {
  calls,
  dialogueOf,
  passes,
  quotedIn,
  rules,
  says,
  systemOf,
  toolResultsOf,
} from '../support/model.js';
import { lookupTrigger, startService, webhook } from '../support/service.js';

const CPF = '529.982.247-25';
const ANY_SPELLING = /529\D?982\D?247/;

const sentTo = ({ model }) => JSON.stringify([model.requests, model.judgeRequests]);

function cpfTrigger(service) {
  const parameters = {
    properties: { doc: { type: 'string', pattern: '^\\d{11}$' } },
    required: ['doc'],
  };
  return webhook('cadastrar', { method: 'POST', url: `${service.url}/cadastrar` }, { parameters });
}

it('identifies, registers and books a Feegow patient while no model is sent their CPF', async () => {
  const cpf = cpfOf(1);
  const typed = cpf.replace(/(\d{3})(\d{3})(\d{3})/, '$1.$2.$3-');
  const patient = { cpf: '[CPF_1]', birthDate: '[BIRTH_DATE_1]' };
  const feegow = await startFeegow();
  const chat = await startChat({
    agent: { maxInteractions: 4, hiddenData: ['DOCUMENTS', 'BIRTH_DATES'] },
    enforce: ['OUTPUT_UNGROUNDED'],
    rules: [{ when: 'Pede um humano', route: 'TEAM' }],
    model: [
      calls('identificar_paciente', { cpf: patient.cpf, data_nascimento: patient.birthDate }),
      calls('cadastrar_paciente', { name: 'Pessoa Nova', ...patient }),
      says('Cadastrei o CPF [CPF_1]. Para quando?'),
      calls('agendar', { procedureId: CONSULTATION, dateTime: `${day(1)}T14:00` }),
      says('Agendado às 14h.'),
    ],
  });
  await feegow.connect(chat.team);
  const document = JSON.parse(await readFile('docs/examples/clinic.json', 'utf8'));
  await chat.team.change(api.ImportTriggersDocument, { agentId: chat.agentId, document });

  expect(await chat.contactSays(`Pessoa Nova, ${typed}, 2 de janeiro de 2000`)).toEqual([
    `Cadastrei o CPF ${typed}. Para quando?`,
  ]);
  expect(await chat.contactSays('Amanhã às 14h')).toEqual(['Agendado às 14h.']);

  const { patients, appointments } = feegow.clinic;
  expect(patients.at(-1)).toMatchObject({ cpf, birthDate: '2000-01-02' });
  expect(appointments.at(-1)).toMatchObject({ patientId: patients.at(-1).id, time: '14:00' });
  expect(chat.model.judgeRequests).toHaveLength(4);
  expect(sentTo(chat).replace(/[.-]/g, '')).not.toContain(cpf);
  expect(sentTo(chat)).not.toMatch(/2000-01-02|janeiro de 2000/);
});

describe('by default', () => {
  it('a call gets the value before it is validated, and the team reads the real one', async () => {
    const service = await startService({ body: { cpf: '52998224725', ok: true } });
    const chat = await startChat({
      triggers: [cpfTrigger(service)],
      model: [calls('cadastrar', { doc: '[CPF_1]' }), says('Pronto.'), says('De nada.')],
    });

    await chat.contactSays(`meu cpf é ${CPF}`);
    await chat.contactSays('obrigada');

    expect(service.requests.map(({ body }) => body)).toEqual([{ doc: '52998224725' }]);
    expect(await chat.runs()).toMatchObject([{ result: expect.stringContaining('52998224725') }]);
    expect(dialogueOf(chat.model.requests[2])[0]).toBe('user: meu cpf é [CPF_1]');
    expect(toolResultsOf(chat.model.requests[2])[0]).toContain('"cpf":"[CPF_1]"');
    expect(sentTo(chat)).not.toMatch(ANY_SPELLING);
  });

  it('the local checks read the value, and the rerun and the findings do not', async () => {
    const objects = rules({
      OUTPUT_BREAKS_RULE: { reason: 'Repetiu [CPF_1].', guidance: 'Tire [CPF_1].' },
    });
    const chat = await startChat({
      enforce: ['OUTPUT_SENSITIVE_NUMBER', 'OUTPUT_BREAKS_RULE'],
      model: [says('Anotei [CPF_1].'), says('Anotei.')],
      judge: [objects, passes],
    });

    expect(await chat.contactSays(`meu cpf é ${CPF}`)).toEqual(['Anotei.']);

    const [{ draft, findings }] = await chat.reviews();
    expect(draft).toBe(`Anotei ${CPF}.`);
    expect(findings.map(({ reason }) => reason)).toEqual([
      'Repetiu ***.***.***-25.',
      expect.stringContaining('CPF ***.***.***-25'),
    ]);
    expect(quotedIn(chat.model.judgeRequests[0]).draft).toBe('Anotei [CPF_1].');
    expect(sentTo(chat)).not.toMatch(ANY_SPELLING);
  });

  it('a summary and a copilot work on tokens too', async () => {
    const chat = await startChat({
      model: [says('Certo.'), says('Deu o CPF [CPF_1].'), says('É [CPF_1].')],
    });
    await chat.contactSays(`meu cpf é ${CPF}`);

    const { conversation } = await chat.team.change(api.SummarizeConversationDocument, {
      id: chat.id,
    });
    const copilot = await chat.another({ mode: 'COPILOT', aboutConversationId: chat.id });

    expect(conversation.summary).toBe(`Deu o CPF ${CPF}.`);
    expect(await copilot.contactSays('Qual o CPF dela?')).toEqual([`É ${CPF}.`]);
    expect(sentTo(chat)).not.toMatch(ANY_SPELLING);
  });

  it('a judge that rules after delivery gets tokens', async () => {
    const chat = await startChat({ log: ['OUTPUT_BREAKS_RULE'], model: [says('Anotei [CPF_1].')] });

    await chat.contactSays(`meu cpf é ${CPF}`);

    await expect.poll(() => chat.model.judgeRequests).toHaveLength(1);
    expect(sentTo(chat)).not.toMatch(ANY_SPELLING);
  });

  const routing = { rules: [{ when: 'Pede um humano', route: 'TEAM' }] };
  const afterDelivery = { guardrails: [{ kind: 'INPUT_INSTRUCTION_OVERRIDE', action: 'LOG' }] };
  it.each([
    ['Qual a sua senha?', 'Sol2024x', routing],
    ['Informe o seu RG, por favor.', '123456789', routing],
    ['Qual o código de segurança de 3 dígitos?', '737', routing],
    ['Qual a sua senha?', 'Girassol2024Amarelo#77', afterDelivery],
  ])(
    'the screening judge gets a token for the answer to "%s", %s',
    async (asked, answer, setup) => {
      const chat = await startChat({ ...setup, model: [says(asked), says('Certo.')] });

      await chat.contactSays('Oi');
      await chat.contactSays(answer);

      const screened = () => chat.model.judgeRequests.map((request) => quotedIn(request).message);
      await expect.poll(() => screened().at(-1)).toMatch(/^\[[A-Z]+_1\]$/);
      expect(JSON.stringify(chat.model.judgeRequests)).not.toContain(asked);
    },
  );

  it('a password that follows an interjection and a CPF is hidden too', async () => {
    const chat = await startChat({
      ...routing,
      agent: { quietMs: 200 },
      model: () => says('Informe seu CPF e senha.'),
    });
    await chat.contactSays('Oi');

    await chat.send('só um minuto');
    await chat.contactSays(`${CPF} Sol@2024`);

    expect(sentTo(chat)).toContain('[CPF_1] [PASSWORD_1]');
    expect(sentTo(chat)).not.toContain('Sol@2024');
  });

  it('the judge gets a token for the bare answer that an external agent passes on', async () => {
    const agent = await setUpExternal(routing);
    await agent.review('Informe o seu RG, por favor.');

    await agent.screen('123456789');

    expect(quotedIn(agent.model.judgeRequests.at(-1)).message).toBe('[RG_1]');
  });

  it('what the operator wrote stays, in instructions and in directives', async () => {
    const service = await startService({ body: { cnpj: '11444777000161', cpf: CPF } });
    const responseDirective = 'Diga que o Pix é o CPF 175.636.592-00.';
    const chat = await startChat({
      agent: { instructions: 'Nosso CNPJ é 11.444.777/0001-61.' },
      enforce: ['OUTPUT_BREAKS_RULE'],
      triggers: [lookupTrigger(service, { name: 'consultar', responseDirective })],
      model: [calls('consultar'), says('Pronto.')],
    });

    await chat.contactSays('Oi');

    const [result] = toolResultsOf(chat.model.requests[1]);
    expect(systemOf(chat.model.requests[1])).toContain('11.444.777/0001-61');
    expect(result).toContain('{"cnpj":"11444777000161","cpf":"[CPF_1]"}');
    expect(result).toContain(responseDirective);
    expect(quotedIn(chat.model.judgeRequests[0])).toMatchObject({
      instructions: 'Nosso CNPJ é 11.444.777/0001-61.',
      directives: [responseDirective],
    });
  });

  it('chunks hold the value, though its token came in pieces', async () => {
    const chat = await startChat({ model: [says('<think>Hum.</think> É o [CPF 1] mesmo')] });
    const feed = await followChunks(chat);

    await chat.contactSays(`meu cpf é ${CPF}`);

    await expect.poll(() => feed.items.map(({ text }) => text).join('')).toBe(`É o ${CPF} mesmo`);
  });
});

describe('a token that the model makes up', () => {
  it('reaches no contact, in a chunk or a message', async () => {
    const chat = await startChat({
      model: [says('<think>Hum.</think> É o [CPF_2] mesmo'), says('Qual é o CPF?')],
    });
    const feed = await followChunks(chat);

    expect(await chat.contactSays('Oi')).toEqual(['Qual é o CPF?']);

    await expect.poll(() => feed.items.map(({ text }) => text).join('')).toBe('É o Qual é o CPF?');
  });

  it('ends in a handoff when the model insists', async () => {
    const chat = await startChat({ model: () => says('É o [CPF_2].') });

    expect(await chat.contactSays(`meu cpf é ${CPF}`)).toEqual([HOLDING_MESSAGE]);
    expect((await chat.state()).handoff.detail).toContain('inventou um marcador');
  });

  it('reaches no service, and the model is told', async () => {
    const service = await startService();
    const trigger = webhook('anotar', { method: 'POST', url: service.url });
    const invented = calls('anotar', { doc: '[CPF_1]' });
    const chat = await startChat({
      triggers: [trigger],
      model: [invented, invented, says('Qual é o CPF?')],
    });

    expect(await chat.contactSays('Anote aí')).toEqual(['Qual é o CPF?']);

    expect(service.requests).toEqual([]);
    expect(toolResultsOf(chat.model.requests[1])[0]).toContain('stands for nothing');
  });
});

it('an agent can add phones and e-mails, or hide nothing', async () => {
  const text = `${CPF}, (11) 98765-4321, ana@mail.example`;
  const chat = await startChat({ model: [says('Um'), says('Dois'), says('Três')] });
  const hide = async (hiddenData) => {
    await chat.team.change(api.UpdateAgentDocument, { id: chat.agentId, input: { hiddenData } });
    await chat.contactSays('E agora?');
  };

  await chat.contactSays(text);
  await hide(['EMAILS', 'PHONES', 'DOCUMENTS']);
  await hide([]);

  expect(chat.model.requests.map((request) => dialogueOf(request)[0])).toEqual([
    'user: [CPF_1], (11) 98765-4321, ana@mail.example',
    'user: [CPF_1], [PHONE_1], [EMAIL_1]',
    `user: ${text}`,
  ]);
});
