import { byId, checked, matches, ok, refused } from './wire.js';

const STATUSES = {
  1: 'Marcado - não confirmado',
  2: 'Em atendimento',
  3: 'Atendido',
  4: 'Aguardando',
  6: 'Não compareceu',
  7: 'Marcado - confirmado',
  11: 'Desmarcado pelo paciente',
  15: 'Remarcado',
  16: 'Desmarcado pelo profissional',
};

function table(names, nameKey, idKey = 'id') {
  return ok(Object.entries(names).map(([id, name]) => ({ [idKey]: Number(id), [nameKey]: name })));
}

function specialtiesOf({ specialtyIds }, { specialties }) {
  return specialtyIds.map((id) => ({
    especialidade_id: id,
    nome_especialidade: specialties[id],
    CBOS: '225120',
  }));
}

export function worksAs(professional, query, { rooms }) {
  return (
    matches(byId(rooms, professional.roomId).unidade_id, query.unidade_id) &&
    professional.specialtyIds.some((id) => matches(id, query.especialidade_id))
  );
}

export const directoryRoutes = {
  'GET /company/list-unity': (query, { units }) => {
    const [headOffice, ...branches] = units.map(({ id, name }) => ({
      unidade_id: id,
      nome_fantasia: name,
      cnpj: '11222333000181',
      endereco: 'Rua Exemplo',
      numero: String(100 + id),
      complementos: '',
      telefone_1: '(11) 3000-0000',
      telefone_2: null,
      mapa: null,
      distancia_km: query.cep || query.endereco ? id + 0.5 : undefined,
    }));
    return ok({ matriz: [headOffice], unidades: branches });
  },
  'GET /company/list-local': (_query, { rooms }) => ok(rooms),
  'GET /specialties/list': (_query, { specialties }) =>
    table(specialties, 'nome', 'especialidade_id'),

  'GET /professional/list': checked({ ativo: 'flag?' }, (query, clinic, quirks) =>
    ok(
      clinic.professionals
        .filter(({ isInactive }) => matches(isInactive ? 0 : 1, query.ativo))
        .filter((each) => quirks.ignoresFilters || worksAs(each, query, clinic))
        .map((each) => ({
          profissional_id: each.id,
          nome: each.name,
          especialidades: specialtiesOf(each, clinic),
        })),
    ),
  ),
  'GET /professional/search': checked({ profissional_id: 'id' }, (query, clinic) => {
    const professional = byId(clinic.professionals, query.profissional_id);
    if (!professional) return refused('Profissional não encontrado');
    const personal = {
      CPF: '52998224725',
      foto: 'https://example.com/foto.jpg',
      data_nascimento: '02-01-1970',
      sexo: 'Feminino',
      telefones: ['1130001111', null],
      celulares: ['11999990000', null],
      email: 'particular@example.com',
    };
    return ok({
      informacoes: [{ nome: professional.name, CRM: '000111', idade_minima: 12, ...personal }],
      especialidades: specialtiesOf(professional, clinic),
    });
  }),
  'GET /professional/insurance': checked({ profissional_id: 'id' }, (query, clinic) => {
    const taken = byId(clinic.professionals, query.profissional_id)?.insuranceIds ?? [];
    const insurances = clinic.insurances.filter(({ convenio_id }) => taken.includes(convenio_id));
    return ok(insurances.map(({ convenio_id, nome }) => ({ convenio_id, nome })));
  }),
  'GET /insurance/list': (_query, { insurances }) =>
    ok(insurances.map((insurance) => ({ ...insurance, registro_ans: '000000' }))),

  'GET /procedures/list': (query, { procedures, professionals }, quirks) => {
    const prices = byId(professionals, query.profissional_id)?.prices ?? {};
    const isWanted = ({ id, typeId }) =>
      matches(id, query.procedimento_id) && matches(typeId, query.tipo_procedimento);
    return ok(
      procedures
        .filter((procedure) => quirks.ignoresFilters || isWanted(procedure))
        .map(({ id, name, centavos }) => ({
          procedimento_id: id,
          nome: name,
          valor: prices[id] ?? centavos,
        })),
    );
  },
  'GET /procedures/types': () => table({ 2: 'Consulta', 3: 'Exame' }, 'tipo'),
  'GET /appoints/status': () => table(STATUSES, 'status'),
  'GET /appoints/motives': () =>
    table({ 1: 'Solicitado pelo Paciente', 2: 'Solicitado pelo Profissional' }, 'motivo'),
  'GET /appoints/list-channel': () => table({ 1: 'Agendamento Online', 2: 'Clínica' }, 'canal'),
};
