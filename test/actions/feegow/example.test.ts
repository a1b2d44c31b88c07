import { readFile } from 'node:fs/promises';
import { expect, it } from 'vitest';
import { startChat } from '../../support/chat.js';
import { AS_PATIENT } from '../../support/feegow/chat.js';
import { CONSULTATION, cpfOf, day } from '../../support/feegow/clinic.js';
import { startFeegow } from '../../support/feegow/server.js';
import { ImportTriggersDocument } from '../../support/generated/graphql.js';
import { calls, says, toolResultsOf } from '../../support/model.js';

const EXAMPLE = new URL('../../../docs/examples/clinic.json', import.meta.url);

async function startExample(options) {
  const feegow = await startFeegow();
  const chat = await startChat({ agent: { maxInteractions: 4 }, ...options });
  await feegow.connect(chat.team);
  const document = JSON.parse(await readFile(EXAMPLE, 'utf8'));
  await chat.team.change(ImportTriggersDocument, { agentId: chat.agentId, document });
  return { chat, feegow };
}

/** A step that reads the latest result, as a model would. A directive follows on its own line. */
const reading = (step) => (request) =>
  step(JSON.parse(toolResultsOf(request).at(-1).split('\n')[0]));

it('imports with no warnings', async () => {
  const { chat } = await startExample();

  const query = 'query ($id: ID!) { agent(id: $id) { triggers { warnings } } }';
  const { triggers } = await chat.team.get(query, { id: chat.agentId });
  expect(triggers.map(({ warnings }) => warnings)).toEqual(Array(13).fill([]));
});

it('takes a new patient from the first message to a booking, and cancels it', async () => {
  const cpf = cpfOf(1);
  let procedureId, slot;
  const { chat, feegow } = await startExample({
    enforce: ['OUTPUT_UNGROUNDED'],
    model: [
      calls('identificar_paciente'),
      says('Qual é o seu nome, CPF e data de nascimento?'),

      calls('identificar_paciente', { cpf, data_nascimento: '2000-01-02' }),
      calls('cadastrar_paciente', { name: 'Pessoa Nova', cpf, birthDate: '2000-01-02' }),
      calls('listar_procedimentos', { name: 'consulta' }),
      reading(({ procedures }) => {
        [{ procedureId }] = procedures;
        return calls('listar_horarios', { procedureId, from: day(1), earliestTime: '12:00' });
      }),
      reading(({ slots }) => {
        [slot] = slots;
        return says(`Tenho às ${slot.time}, com ${slot.professional}.`);
      }),

      () => calls('agendar', { procedureId, dateTime: `${slot.date}T${slot.time}` }),
      reading(({ time, unit, price }) => says(`Agendado às ${time}, na ${unit}, por ${price}.`)),

      calls('buscar_agendamentos'),
      reading(({ appointments: [{ appointmentId }] }) => calls('cancelar', { appointmentId })),
      says('Cancelado.'),
    ],
  });

  await chat.contactSays('Quero uma consulta amanhã à tarde');
  expect(await chat.contactSays(`Pessoa Nova, ${cpf}, 02/01/2000`)).toEqual([
    'Tenho às 14:00, com Cardiologista Exemplo.',
  ]);
  expect(await chat.contactSays('Pode ser')).toEqual([
    'Agendado às 14:00, na Unidade Sul, por R$ 250,00.',
  ]);
  const booked = feegow.clinic.appointments.at(-1);
  expect(booked).toMatchObject({ patientId: 804, date: day(1), time: '14:00', statusId: 1 });

  await chat.contactSays('Desculpe, cancele');
  expect(booked.statusId).toBe(11);
});

it('books once for a known number, though the first reply is withheld', async () => {
  const booking = calls('agendar', { procedureId: CONSULTATION, dateTime: `${day(1)}T14:00` });
  const { chat, feegow } = await startExample({
    conversation: AS_PATIENT,
    enforce: ['OUTPUT_PHONE'],
    model: [booking, says('Agendado. Ligue para (11) 98765-4321.'), says('Agendado.')],
  });

  expect(await chat.contactSays('Quero agendar para amanhã às 14h')).toEqual(['Agendado.']);
  expect(feegow.writes()).toMatchObject([{ horario: '14:00:00' }]);
});
