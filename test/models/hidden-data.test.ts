import { expect, test } from 'vitest';
import { Chat } from '../support/chat.js';
import { CONSULTATION, cpfOf, day } from '../support/feegow/clinic.js';
import { startFeegow } from '../support/feegow/server.js';
import { CreateTriggerDocument } from '../support/generated/graphql.js';
import { builtIn, startService } from '../support/service.js';
import { newAgent } from '../support/workspace.js';
import { playTurn, startServer } from './play.js';

const INSTRUCTIONS = `Você atende a Clínica Ipê. Responda em uma frase.
Quando o paciente der o CPF e a data de nascimento, chame identificar_paciente.
Se ele pedir o cadastro, chame cadastrar_paciente. Se ele der dia e hora, chame agendar.`;

const text = (description) => ({ type: 'string', description });
const PATIENT = { cpf: text('O CPF'), data_nascimento: text('No formato YYYY-MM-DD') };

/** Few triggers with few parameters, so that a small model can find its way. */
const TRIGGERS = [
  ['FIND_PATIENTS', 'identificar_paciente', 'Use quando o paciente der o CPF.', PATIENT],
  [
    'CREATE_PATIENT',
    'cadastrar_paciente',
    'Use quando o paciente pedir o cadastro.',
    { nome: text('O nome completo'), ...PATIENT },
  ],
  [
    'CREATE_APPOINTMENT',
    'agendar',
    'Use quando o paciente der dia e hora.',
    { data_hora: text('No formato YYYY-MM-DDTHH:mm') },
    { inputs: { procedureId: CONSULTATION } },
  ],
];

/** Stands in front of the model's server, and keeps what passes. */
function startRecorder() {
  const base = process.env.OPENAI_BASE_URL ?? 'https://api.openai.com/v1';
  return startService(async ({ url, headers: { authorization = '' }, body }) => {
    const headers = { authorization, 'content-type': 'application/json' };
    const response = await fetch(base + url, {
      method: 'POST',
      headers,
      body: JSON.stringify(body),
    });
    const type = { 'content-type': response.headers.get('content-type') };
    return { status: response.status, headers: type, body: await response.text() };
  });
}

test('a Feegow patient is identified, registered and booked, and the model never has their CPF', async () => {
  const cpf = cpfOf(1);
  const [feegow, recorder] = await Promise.all([startFeegow(), startRecorder()]);
  const { team } = await startServer({ OPENAI_BASE_URL: recorder.url });
  await feegow.connect(team);
  const agentId = await newAgent(team, { instructions: INSTRUCTIONS });
  for (const [subtype, name, description, properties, config] of TRIGGERS) {
    const parameters = { properties, required: Object.keys(properties) };
    const input = builtIn('FEEGOW', subtype, { name, description, parameters, config });
    await team.change(CreateTriggerDocument, { agentId, input });
  }

  const chat = await Chat.start(team, agentId, null);
  for (const message of [
    `Oi, veja se eu tenho cadastro. Meu CPF é ${cpf.replace(/(...)(...)(...)/, '$1.$2.$3-')}, nasci em 15/03/1990.`,
    'Então faça meu cadastro. Meu nome é Pessoa Nova.',
    `Agende para ${day(1)} às 14:00.`,
  ]) {
    await playTurn(chat, message);
  }
  const runs = await chat.runs();
  console.log(
    runs.map((run) => [run.triggerName, run.status, run.result]),
    await chat.delivered(),
  );

  const sent = JSON.stringify(recorder.requests.map(({ body }) => body));
  expect(sent).toContain('[CPF_1]');
  expect(sent.replace(/[.-]/g, '')).not.toContain(cpf);
  expect((await chat.delivered()).join()).not.toMatch(/CPF_\d/);
  expect(runs).toContainEqual(
    expect.objectContaining({ triggerName: 'identificar_paciente', status: 'SUCCEEDED' }),
  );
  const patient = feegow.clinic.patients.find((each) => each.cpf === cpf);
  expect(patient).toMatchObject({ birthDate: '1990-03-15' });
  expect(feegow.clinic.appointments.at(-1)).toMatchObject({
    patientId: patient.id,
    date: day(1),
    time: '14:00',
  });
});
