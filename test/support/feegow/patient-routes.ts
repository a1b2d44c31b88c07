import { byId, checked, flip, invalid, matches, ok, pageOf, refused } from './wire.js';

const padded = (values) => [values[0] ?? null, values[1] ?? null];
const NO_INSURANCE = { convenio_id: null, plano_id: null, matricula: null, validade: null };
const DETAILS = { cpf: 'cpf?', data_nascimento: 'yearFirst?', genero: 'sex?' };

function recordOf(patient, quirks) {
  return {
    id: quirks.hidesPatientId ? undefined : patient.id,
    nome: patient.name,
    nascimento: patient.birthDate ? flip(patient.birthDate) : null,
    sexo: { M: 'Masculino', F: 'Feminino' }[patient.sex] ?? null,
    endereco: patient.street ?? '',
    numero: patient.number ?? '',
    cidade: null,
    telefones: padded(patient.landlines),
    celulares: padded(patient.mobiles),
    email: padded([patient.email]),
    documentos: { rg: '11222333', cpf: patient.cpf ?? null },
    convenios: [patient.insurance ?? NO_INSURANCE, NO_INSURANCE],
  };
}

/** By CPF or, for a record without one, by name and another detail. */
function isLike(patient, body) {
  if (patient.cpf && body.cpf) return patient.cpf === body.cpf;
  const details = [...patient.mobiles, patient.email, patient.birthDate].filter(Boolean);
  const given = [body.celular, body.email, body.data_nascimento];
  return patient.name === body.nome_completo && details.some((each) => given.includes(each));
}

function changesIn(body) {
  const fields = {
    name: body.nome_completo,
    birthDate: body.data_nascimento,
    sex: body.genero,
    email: body.email,
    mobiles: body.celular && [body.celular],
    street: body.endereco,
    number: body.numero,
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}

export const patientRoutes = {
  'GET /patient/list': checked({ cpf: 'cpf?', telefone: 'id?' }, (query, { patients }, quirks) => {
    const isWanted = ({ cpf, mobiles, landlines }) =>
      matches(cpf, query.cpf) &&
      (!query.telefone || [...mobiles, ...landlines].includes(query.telefone));
    const rows = patients
      .filter((patient) => quirks.ignoresFilters || isWanted(patient))
      .map(({ id, name, birthDate, mobiles }) => ({
        patient_id: id,
        nome: name,
        nascimento: birthDate,
        celular: mobiles[0] ?? null,
      }));
    if (rows.length === 0 && quirks.refusesEmptyLists) return refused('Nenhum paciente encontrado');
    return pageOf(rows, query.offset, query.limit, quirks);
  }),

  'GET /patient/search': (query, { patients }, quirks) => {
    if (!query.paciente_id && !query.paciente_cpf) return invalid('paciente_id');
    const patient = patients.find(
      ({ id, cpf }) => matches(id, query.paciente_id) && matches(cpf, query.paciente_cpf),
    );
    return patient ? ok(recordOf(patient, quirks)) : refused('Paciente não encontrado');
  },

  'POST /patient/create': checked({ nome_completo: 'text', ...DETAILS }, (body, { patients }) => {
    if (!(body.cpf || body.celular || body.data_nascimento || body.email)) return invalid('cpf');
    const existing = patients.find((patient) => isLike(patient, body));
    if (existing) return ok({ paciente_id: existing.id });

    const id = Math.max(...patients.map((patient) => patient.id), 0) + 1;
    const { convenio_id, plano_id, matricula } = body;
    const insurance = convenio_id && { ...NO_INSURANCE, convenio_id, plano_id, matricula };
    patients.push({ id, cpf: body.cpf, insurance, mobiles: [], landlines: [], ...changesIn(body) });
    return ok({ paciente_id: id });
  }),

  'POST /patient/edit': checked({ paciente_id: 'id', ...DETAILS }, (body, { patients }) => {
    const patient = byId(patients, body.paciente_id);
    if (!patient) return refused('Paciente não atualizado', 200);
    Object.assign(patient, changesIn(body), { cpf: patient.cpf ?? body.cpf });
    return ok('Paciente atualizado');
  }),

  'GET /patient/list-dependents': checked({ paciente_id: 'id' }, (query, { patients }) => {
    const dependents = patients.filter(({ holderId }) => matches(holderId, query.paciente_id));
    return ok(
      dependents.map(({ id, name, holderId }) => ({ id, nome: name, paciente_id: holderId })),
    );
  }),
};
