import { DateTime } from 'luxon';
import { day } from './clinic.js';
import { worksAs } from './directory-routes.js';
import { byId, checked, flip, invalid, matches, ok, pageOf, refused } from './wire.js';

const SLOT_TAKEN = 'Já existe um agendamento para esse horario e profissional';
const PERIOD = { data_start: 'dayFirst', data_end: 'dayFirst' };
const MOMENT = { data: 'dayFirst', horario: 'time' };

const momentIn = (body) => ({ date: flip(body.data), time: body.horario.slice(0, 5) });

function daysIn(query) {
  const [from, to] = [query.data_start, query.data_end].map((date) =>
    DateTime.fromISO(flip(date), { zone: 'utc' }),
  );
  const length = to.diff(from, 'days').days + 1;
  return Array.from({ length }, (_, days) => from.plus({ days }).toISODate());
}

/** Status 15 holds its slot, unless the test marks the row as left behind by a rescheduling. */
const isLeftover = (row) => row.statusId === 15 && row.isLeftBehind;

function agendaOf({ appointments }, professionalId) {
  return appointments.filter(
    (each) =>
      each.professionalId === professionalId &&
      ![11, 16].includes(each.statusId) &&
      !isLeftover(each),
  );
}

function isTaken(clinic, professionalId, { date, time }) {
  return agendaOf(clinic, professionalId).some((each) => each.date === date && each.time === time);
}

/** Days come out of order, today keeps its past hours, and room 0 makes an array of its level. */
function availableSchedule(query, clinic, quirks) {
  const needed = { E: 'especialidade_id', P: 'procedimento_id' }[query.tipo];
  if (query[needed] === undefined) return invalid(needed ?? 'tipo');

  const isWanted = (each) =>
    matches(each.id, query.profissional_id) &&
    worksAs(each, query, clinic) &&
    (!query.convenio_id || each.insuranceIds.includes(Number(query.convenio_id)));
  const agendas = clinic.professionals
    .filter((each) => quirks.ignoresFilters || isWanted(each))
    .map(({ id, roomId, times }) => {
      const freeOn = (date) =>
        times.filter((time) => !isTaken(clinic, id, { date, time })).map((time) => `${time}:00`);
      const dates = daysIn(query).reverse();
      const days = Object.fromEntries(dates.map((date) => [date, freeOn(date)]));
      return [id, { local_id: roomId === 0 ? [days] : { [roomId]: days }, age_restriction: null }];
    });
  return ok({ profissional_id: agendas.length > 0 ? Object.fromEntries(agendas) : [] });
}

function search(query, { appointments }, quirks) {
  if (!query.agendamento_id && !(query.data_start && query.data_end)) return invalid('data_start');
  const days = query.agendamento_id ? null : daysIn(query);
  if (days?.length > 181) return refused('O intervalo deve ser menor que 6 meses');

  const isWanted = (each) =>
    matches(each.id, query.agendamento_id) &&
    matches(each.patientId, query.paciente_id) &&
    matches(each.professionalId, query.profissional_id) &&
    (!days || days.includes(each.date));
  const rows = appointments
    .filter((each) => quirks.ignoresFilters || isWanted(each))
    .map((each) => ({
      agendamento_id: each.id,
      data: flip(each.date),
      horario: `${each.time}:00`,
      paciente_id: each.patientId,
      procedimento_id: each.procedureId,
      status_id: each.statusId,
      local_id: each.roomId,
      profissional_id: each.professionalId,
      notas: 'Nota interna',
    }));
  const ignoresPaging = quirks.ignoresPaging || query.list_procedures !== '1';
  return pageOf(rows.reverse(), query.start, query.offset, { ...quirks, ignoresPaging });
}

function book(body, clinic) {
  const { paciente_id: patientId, profissional_id: professionalId } = body;
  const moment = momentIn(body);
  if (moment.date < day(0)) return invalid('data');
  if (body.plano === 1 && body.convenio_id === undefined) return invalid('convenio_id');
  if (!byId(clinic.patients, patientId)) return refused('Paciente não encontrado');
  if (isTaken(clinic, professionalId, moment)) return refused(SLOT_TAKEN);
  const ofDay = agendaOf(clinic, professionalId).filter(({ date }) => date === moment.date);
  if (ofDay.some((each) => each.patientId === patientId)) {
    return refused('Esse paciente já possui um agendamento nessa agenda.');
  }

  const id = Math.max(...clinic.appointments.map((each) => each.id), 0) + 1;
  const visit = { procedureId: body.procedimento_id, roomId: body.local_id, statusId: 1 };
  clinic.appointments.push({ id, patientId, professionalId, ...moment, ...visit });
  return ok({ agendamento_id: id, eventos: [] });
}

function changing(rules, change) {
  return checked(rules, (body, clinic, quirks) => {
    const appointment = byId(clinic.appointments, body.agendamento_id ?? body.AgendamentoID);
    if (!appointment) return refused('Agendamento não encontrado');
    return change(appointment, body, clinic, quirks);
  });
}

const CHANGE = { agendamento_id: 'id', motivo_id: 'id', obs: 'text?' };

export const appointmentRoutes = {
  'GET /appoints/available-schedule': checked(PERIOD, availableSchedule),
  'GET /appoints/search': checked({ data_start: 'dayFirst?', data_end: 'dayFirst?' }, search),
  'POST /appoints/new-appoint': checked(
    {
      ...MOMENT,
      paciente_id: 'id',
      profissional_id: 'id',
      procedimento_id: 'id',
      especialidade_id: 'id',
      local_id: 'id',
      valor: 'id',
      plano: 'flag',
    },
    book,
  ),
  'POST /appoints/reschedule': changing({ ...CHANGE, ...MOMENT }, (found, body, clinic, quirks) => {
    if (isTaken(clinic, found.professionalId, momentIn(body))) return refused(SLOT_TAKEN);
    Object.assign(found, momentIn(body));
    if (quirks.renumbersOnReschedule) found.id += 1_000;
    return ok('Agendamento remarcado');
  }),
  'POST /appoints/cancel-appoint': changing(CHANGE, (found, body) => {
    found.statusId = body.motivo_id === 2 ? 16 : 11;
    return ok('Agendamento cancelado');
  }),
  'POST /appoints/confirm': changing({ agendamento_id: 'id' }, (found) => {
    found.statusId = 7;
    return ok('Agendamento confirmado com sucesso');
  }),
  'POST /appoints/statusUpdate': changing(
    { AgendamentoID: 'id', StatusID: 'id', HoraChegada: 'shortTime?' },
    (found, body) => {
      found.statusId = Number(body.StatusID);
      return ok({ msg: 'Agendamento alterado com sucesso' });
    },
  ),
};
