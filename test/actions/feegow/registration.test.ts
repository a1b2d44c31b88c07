import { describe, expect, it } from 'vitest';
import { callIn } from '../../support/actions.js';
import { AS_PATIENT, AS_TEAM, proofOf, startClinicChat } from '../../support/feegow/chat.js';
import { cpfOf, day, OTHER, PATIENT } from '../../support/feegow/clinic.js';
import { refused } from '../../support/feegow/wire.js';

const known = ({ id, name }) => ({ patientId: id, name });
const NEWCOMER = { name: 'Pessoa Nova', cpf: cpfOf(1), birthDate: '2000-01-02' };

describe('CREATE_PATIENT', () => {
  it('registers and identifies a new patient, under the verified number', async () => {
    const { call, feegow } = await startClinicChat({ verifiedPhone: '+553187650009' });

    expect(await call('create_patient', NEWCOMER)).toEqual({ patientId: 804, name: 'Pessoa Nova' });
    expect(feegow.writes()).toEqual([
      {
        nome_completo: 'Pessoa Nova',
        cpf: NEWCOMER.cpf,
        data_nascimento: '2000-01-02',
        celular: '31987650009',
      },
    ]);
    expect(await call('get_patient')).toMatchObject({ patientId: 804 });
  });

  it.each([
    [{ verifiedPhone: '+5531999990000' }, '31999990000'],
    [{}, undefined],
  ])('stores no number that a contact types, and says so (%o)', async (conversation, stored) => {
    const { call, chat, feegow } = await startClinicChat(conversation);

    const { note } = await call('create_patient', { ...NEWCOMER, phone: '41988887777' });
    expect(note).toMatch(/not saved.*appointment's note/);
    expect(feegow.writes().map(({ celular }) => celular)).toEqual([stored]);
    const numbersOwner = await chat.another({ verifiedPhone: '+5541988887777' });
    expect((await callIn(numbersOwner, 'find_patients')).patients).toEqual([]);
  });

  it.each([AS_TEAM, { verifiedPhone: '+5541988887777' }])(
    'stores a number that the team types, or that is the verified one (%o)',
    async (conversation) => {
      const { call, feegow } = await startClinicChat(conversation);

      const told = await call('create_patient', { ...NEWCOMER, phone: '(41) 98888-7777' });
      expect(told).toEqual({ patientId: 804, name: NEWCOMER.name });
      expect(feegow.writes()).toMatchObject([{ celular: '41988887777' }]);
    },
  );

  it('opens a known CPF only with its birth date, and writes nothing', async () => {
    const { call, feegow } = await startClinicChat();

    const told = await call('create_patient', { ...NEWCOMER, cpf: OTHER.cpf });
    expect(told).toMatch(/could not be registered/);
    expect(await call('get_patient', { patientId: OTHER.id })).toMatch(/No patient is identified/);
    expect(await call('create_patient', { ...NEWCOMER, ...proofOf(OTHER) })).toEqual(known(OTHER));
    expect(feegow.writes()).toEqual([]);

    feegow.overrides['/patient/create'] = () => refused('Duplicado de Outra Pessoa');
    expect(await call('create_patient', NEWCOMER)).toBe(told);
  });

  it('does not open a record that Feegow matched by name and birth date', async () => {
    const { call, feegow } = await startClinicChat();
    feegow.clinic.patients[1].cpf = undefined;

    const likeOther = { ...NEWCOMER, name: OTHER.name, birthDate: OTHER.birthDate };
    expect(await call('create_patient', likeOther)).toMatch(/could not be registered/);
    expect(await call('get_patient', { patientId: OTHER.id })).toMatch(/No patient is identified/);
  });

  it.each([
    [{ cpf: undefined }, /cpf/],
    [{ birthDate: undefined }, /birth date too/],
    [{ birthDate: day(2) }, /in the future/],
    [{ phone: '98765-0001' }, /phone: .*area code/],
  ])('refuses %o before asking Feegow', async (fields, error) => {
    const { call, feegow } = await startClinicChat();

    expect(await call('create_patient', { ...NEWCOMER, ...fields })).toMatch(error);
    expect(feegow.requests).toEqual([]);
  });

  it('is unconfirmed, not failed, when the new record cannot be read back', async () => {
    const { call, feegow } = await startClinicChat();
    feegow.overrides['/patient/search'] = (usual) =>
      feegow.writes().length > 0 ? { status: 503, body: '' } : usual();

    expect(await call('create_patient', NEWCOMER)).toMatch(/^Unconfirmed/);
    expect(feegow.writes()).toHaveLength(1);
  });
});

describe('UPDATE_PATIENT', () => {
  it('sends only what changed', async () => {
    const { call, feegow } = await startClinicChat(AS_PATIENT);

    const changes = { name: 'Nome Novo', street: 'Rua A & B', number: '12' };
    expect(await call('update_patient', { ...changes, email: null })).toEqual({
      patientId: PATIENT.id,
      changed: ['name', 'street', 'number'],
    });
    expect(feegow.writes()).toEqual([
      { paciente_id: PATIENT.id, nome_completo: 'Nome Novo', endereco: 'Rua A & B', numero: '12' },
    ]);
    expect(await call('update_patient')).toMatch(/at least one field/);
  });

  it('lets a contact set the phone only to the verified number', async () => {
    const { call, chat, feegow } = await startClinicChat(AS_PATIENT);
    const unverified = await chat.another();
    const newNumber = await chat.another({ verifiedPhone: '+5531999990000' });
    for (const each of [unverified, newNumber])
      await callIn(each, 'find_patients', proofOf(PATIENT));
    const change = { patientId: PATIENT.id, phone: '31999990000' };

    expect(await call('update_patient', change)).toMatch(/Leave phone out/);
    expect(await callIn(unverified, 'update_patient', change)).toMatch(/Leave phone out/);
    expect(feegow.writes()).toEqual([]);

    await callIn(newNumber, 'update_patient', change);
    await callIn(await chat.another(AS_TEAM), 'update_patient', {
      ...change,
      phone: '41988887777',
    });
    expect(feegow.writes()).toMatchObject([{ celular: '31999990000' }, { celular: '41988887777' }]);
  });

  it('leaves the CPF and the birth date to the team', async () => {
    const { call, chat, feegow } = await startClinicChat(AS_PATIENT);
    const copilot = await chat.another(AS_TEAM);
    const birthDate = { patientId: PATIENT.id, birthDate: '1991-01-01' };
    const cpf = { patientId: PATIENT.id, cpf: cpfOf(1) };

    expect(await call('update_patient', birthDate)).toMatch(/Only the team/);
    expect(await call('update_patient', cpf)).toMatch(/Only the team/);
    expect(await callIn(copilot, 'update_patient', cpf)).toMatch(/does not replace a stored CPF/);
    await callIn(copilot, 'update_patient', birthDate);
    expect(feegow.writes()).toEqual([{ paciente_id: PATIENT.id, data_nascimento: '1991-01-01' }]);
  });
});
