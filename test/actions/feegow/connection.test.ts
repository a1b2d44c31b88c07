import { describe, expect, it } from 'vitest';
import { addIntegration, callIn } from '../../support/actions.js';
import { AS_PATIENT, AS_TEAM, startClinicChat } from '../../support/feegow/chat.js';
import { PATIENT } from '../../support/feegow/clinic.js';
import { startFeegow } from '../../support/feegow/server.js';
import { fault, invalid, ok, refused } from '../../support/feegow/wire.js';
import {
  CreateIntegrationDocument,
  TestIntegrationDocument,
} from '../../support/generated/graphql.js';
import { newWorkspace } from '../../support/workspace.js';

describe('the integration', () => {
  it('tests its connection, and names what is wrong', async () => {
    const [team, { baseUrl, token }] = await Promise.all([newWorkspace(), startFeegow()]);
    const test = async (config, credentials) => {
      const id = await addIntegration(team, 'FEEGOW', config, credentials);
      const { works, detail } = await team.change(TestIntegrationDocument, { id });
      return `${works} ${detail}`;
    };

    expect(await test({ baseUrl }, { token })).toMatch(/^true .*Matriz, Unidade Sul/);
    expect(await test({ baseUrl }, { token: 'vencido' })).toMatch(/^false .*token \(HTTP 403\)/);
    expect(await test({ baseUrl: `${baseUrl}/x` }, { token })).toMatch(/^false .*base URL/);
  });

  it.each([' ', 'a\nb'])('refuses the token %j', async (token) => {
    const [team, { baseUrl }] = await Promise.all([newWorkspace(), startFeegow()]);
    const input = { type: 'FEEGOW', name: 'Clínica', config: { baseUrl }, credentials: { token } };

    expect(await team.problems(CreateIntegrationDocument, { input })).toEqual([
      'INVALID input.credentials.token',
    ]);
  });
});

it('lists 24 subtypes, whose inputs say what is required', async () => {
  const team = await newWorkspace();
  const all = await team.get('{ actions { type subtype effect inputs suggestedDescription } }');
  const actions = all.filter(({ type }) => type === 'FEEGOW');
  const required = (name) => actions.find(({ subtype }) => subtype === name).inputs.required;

  expect(new Set(actions.map(({ subtype }) => subtype)).size).toBe(24);
  expect(actions.filter(({ effect }) => effect === 'WRITE')).toHaveLength(7);
  expect(actions.filter((each) => each.suggestedDescription.length > 350)).toEqual([]);
  expect(required('CREATE_APPOINTMENT')).toEqual(['procedureId', 'dateTime']);
  expect(required('CREATE_PATIENT')).toEqual(['name', 'cpf']);
});

describe("Feegow's failures", () => {
  const change = { patientId: PATIENT.id, email: 'novo@example.com' };

  it.each([
    [
      'a refusal inside a 200',
      refused('Paciente não atualizado', 200),
      /^Error.*did not change/,
      1,
    ],
    ['a validation error', invalid('data_nascimento'), /^Error.*did not accept birthDate\.$/, 1],
    ['an unknown route', fault(''), /^Error.*base URL/, 1],
    ['a rate limit', { status: 429, body: '' }, /^Error.*busy/, 2],
    ['a fault inside a 422', fault('SQLSTATE'), /^Unconfirmed.*internal fault/, 1],
    ['a 502', { status: 502, body: '<html>' }, /^Unconfirmed/, 1],
    ['a 200 that is not JSON', { body: '<html>' }, /^Unconfirmed.*could not be read/, 1],
    ['a dropped connection', 'hang up', /^Unconfirmed/, 1],
  ])('%s to a write', async (_name, reply, told, tries) => {
    const { call, feegow } = await startClinicChat(AS_PATIENT);
    feegow.overrides['/patient/edit'] = () => reply;

    expect(await call('update_patient', change)).toMatch(told);
    expect(feegow.writes()).toHaveLength(tries);
  });

  it('are quoted only to the team, since they may name another patient', async () => {
    const { call, chat, feegow } = await startClinicChat(AS_PATIENT);
    feegow.overrides['/patient/edit'] = () => refused('E-mail em uso por Outra Pessoa');

    expect(await call('update_patient', change)).toMatch(/Feegow refused it\.$/);
    expect(await callIn(await chat.another(AS_TEAM), 'update_patient', change)).toMatch(/em uso/);
  });

  it('before a write leave no doubt about it, and are tried again', async () => {
    const { call, feegow } = await startClinicChat(AS_PATIENT);
    feegow.overrides['/patient/list'] = (usual) =>
      feegow.requests.length === 1 ? { status: 503, body: '' } : usual();

    expect(await call('update_patient', change)).toMatchObject({ changed: ['email'] });
    expect(feegow.writes()).toHaveLength(1);
  });

  it('in the shape of a reply are not taken for an empty list', async () => {
    const { call, feegow } = await startClinicChat();
    feegow.overrides['/specialties/list'] = () => ok('manutenção');

    expect(await call('list_specialties')).toMatch(/^Error.*could not be read/);
  });
});
