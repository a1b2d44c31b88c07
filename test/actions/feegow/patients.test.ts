import { describe, expect, it } from 'vitest';
import { callIn } from '../../support/actions.js';
import { AS_PATIENT, AS_TEAM, proofOf, startClinicChat } from '../../support/feegow/chat.js';
import { cpfOf, day, OTHER, PATIENT } from '../../support/feegow/clinic.js';
import { refused } from '../../support/feegow/wire.js';

const known = ({ id, name }) => ({ patientId: id, name });
const NEWCOMER = { name: 'Pessoa Nova', cpf: cpfOf(1), birthDate: '2000-01-02' };
const NO_MORE_TRIES = /no more tries/;

function crowd(count, fields = {}) {
  return Array.from({ length: count }, (_, index) => {
    const id = 1_000 + index;
    return { ...OTHER, id, name: `Paciente ${id}`, cpf: cpfOf(id), ...fields };
  });
}

describe('FIND_PATIENTS by the verified number', () => {
  it.each([
    ['with the country code', '+55 11 98765-0001', { mobiles: ['11987650001'] }, true],
    ['that lacks its ninth digit', '+551187650001', { mobiles: ['11987650001'] }, true],
    ['stored without its ninth digit', '+5511987650001', { mobiles: ['1187650001'] }, true],
    ['stored second', '+5511987650001', { mobiles: ['11911112222', '11987650001'] }, true],
    ['in area 55', '+5555987650001', { mobiles: ['55987650001'] }, true],
    ['in another area', '+5512987650001', { mobiles: ['11987650001'] }, false],
    [
      'one digit from a landline',
      '+5511932650001',
      { mobiles: [], landlines: ['1132650001'] },
      false,
    ],
    ['from abroad', '+51987650001', { mobiles: ['51987650001'] }, false],
  ])('reads a number %s', async (_name, verifiedPhone, phones, isFound) => {
    const { call, feegow } = await startClinicChat({ verifiedPhone });
    Object.assign(feegow.clinic.patients[0], phones);

    expect((await call('find_patients')).patients).toEqual(isFound ? [known(PATIENT)] : []);
  });

  it('takes no number or name that the contact states', async () => {
    const [phone] = OTHER.mobiles;
    const { call, feegow } = await startClinicChat({ contact: { phone } });

    expect(await call('find_patients', { phone, name: OTHER.name })).toEqual({
      patients: [],
      note: expect.stringContaining('CPF and birth date'),
    });
    expect(feegow.requests).toEqual([]);
  });

  it('finds relatives who share it, but nobody when a crowd does', async () => {
    const { call, chat, feegow } = await startClinicChat(AS_PATIENT);

    feegow.clinic.patients[2].mobiles = PATIENT.mobiles;
    expect((await call('find_patients')).patients).toHaveLength(2);

    feegow.clinic.patients.push(...crowd(9, { mobiles: PATIENT.mobiles }));
    expect((await callIn(await chat.another(AS_PATIENT), 'find_patients')).patients).toEqual([]);
  });
});

describe('FIND_PATIENTS by CPF', () => {
  it.each([{}, { ignoresFilters: true }, { refusesEmptyLists: true }, { hidesPatientId: true }])(
    'needs the birth date, and hides whether the CPF is known (%o)',
    async (quirks) => {
      const { call } = await startClinicChat({}, { quirks });

      expect(await call('find_patients', { cpf: OTHER.cpf })).toMatch(/birth date too/);
      const wrongDate = await call('find_patients', { ...proofOf(PATIENT), cpf: OTHER.cpf });
      expect(wrongDate.patients).toEqual([]);
      expect(await call('find_patients', proofOf(NEWCOMER))).toEqual(wrongDate);

      const cpf = OTHER.cpf.replace(/(...)(...)(...)/, '$1.$2.$3-');
      expect(await call('find_patients', { cpf, birthDate: '23/11/1985' })).toEqual({
        patients: [known(OTHER)],
      });
    },
  );

  it('finds a patient far down a list that ignores its filter', async () => {
    const { call, feegow } = await startClinicChat({}, { quirks: { ignoresFilters: true } });
    feegow.clinic.patients.unshift(...crowd(30));

    expect((await call('find_patients', proofOf(PATIENT))).patients).toEqual([known(PATIENT)]);
  });

  it('takes the CPF alone where the clinic allows it', async () => {
    const { call } = await startClinicChat({}, { config: { acceptsCpfAlone: true } });

    await call('find_patients', { cpf: OTHER.cpf });
    expect(await call('get_patient')).toMatchObject(known(OTHER));
  });

  it('stops after five wrong guesses, which a right one does not give back', async () => {
    const { call, chat } = await startClinicChat();
    const guess = (year) => ({ cpf: OTHER.cpf, birthDate: `${year}-11-23` });

    for (const year of [1980, 1981, 1981, 1982]) await call('find_patients', guess(year));
    expect(await call('find_patients', { ...guess(1983), cpf: '111' })).toMatch(/not a valid CPF/);
    await call('create_patient', { name: 'Nome', ...guess(1983) });
    expect((await call('find_patients', proofOf(PATIENT))).patients).toHaveLength(1);
    expect((await call('find_patients', guess(1984))).patients).toEqual([]);

    expect(await call('find_patients', guess(1985))).toMatch(NO_MORE_TRIES);
    expect(await call('create_patient', { name: 'Nome', ...guess(1985) })).toMatch(NO_MORE_TRIES);
    expect(await call('get_patient')).toMatchObject(known(PATIENT));
    expect((await callIn(await chat.another(), 'find_patients', guess(1985))).patients).toEqual([
      known(OTHER),
    ]);
  });

  it('stops at ten patients', async () => {
    const { call, feegow } = await startClinicChat({}, { config: { acceptsCpfAlone: true } });
    const patients = crowd(10);
    feegow.clinic.patients.push(...patients);

    for (const { cpf } of patients) await call('find_patients', { cpf });
    expect((await call('find_patients')).patients).toHaveLength(10);
    expect(await call('find_patients', { cpf: OTHER.cpf })).toMatch(NO_MORE_TRIES);
  });
});

describe('FIND_PATIENTS for the team', () => {
  it.each([{}, { maxPageSize: 100 }, { ignoresPaging: true }])(
    'searches by phone, and by name through every page (%o)',
    async (quirks) => {
      const { call, feegow } = await startClinicChat(AS_TEAM, { quirks });
      feegow.clinic.patients.unshift(...crowd(450));

      const found = { patients: [known(PATIENT)] };
      expect(await call('find_patients', { phone: '+55 (11) 98765-0001' })).toEqual(found);
      expect(await call('find_patients', { name: 'exemplo PACIENTE' })).toEqual(found);
      expect(await call('find_patients', { offset: 40 })).toMatchObject({ more: 373 });
    },
  );

  it('says when there were more patients than it read', async () => {
    const { call, feegow } = await startClinicChat(AS_TEAM);
    feegow.clinic.patients.unshift(...crowd(2_000));

    expect((await call('find_patients', { name: 'Exemplo' })).note).toMatch(/Not every patient/);
  });
});

it('GET_PATIENT shows a record without padding, and its CPF and birth date only to the team', async () => {
  const { call, chat } = await startClinicChat(AS_PATIENT);
  const record = {
    ...known(PATIENT),
    phones: PATIENT.mobiles,
    emails: [PATIENT.email],
    insurances: [{ insuranceId: 5, name: 'Saúde Exemplo', planId: 51, validUntil: '2040-01-31' }],
  };

  expect(await call('get_patient')).toEqual(record);
  expect(await callIn(await chat.another(AS_TEAM), 'get_patient', { patientId: 801 })).toEqual({
    ...record,
    ...proofOf(PATIENT),
  });
});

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
