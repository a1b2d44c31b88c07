import { describe, expect, it } from 'vitest';
import { callIn } from '../../support/actions.js';
import { AS_PATIENT, AS_TEAM, proofOf, startClinicChat } from '../../support/feegow/chat.js';
import { cpfOf, OTHER, PATIENT } from '../../support/feegow/clinic.js';
import { DeleteConversationDocument } from '../../support/generated/graphql.js';
import { sql } from '../../support/server.js';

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
    const elsewhere = await callIn(await chat.another(), 'find_patients', proofOf(PATIENT));
    expect(elsewhere.patients).toEqual([known(PATIENT)]);
  });

  it('counts guesses for the patient, across conversations, and spares their own number', async () => {
    const { chat } = await startClinicChat();
    const guess = (year) => ({ cpf: PATIENT.cpf, birthDate: `${year}-01-01` });
    const inNew = async (claim, conversation = {}) => {
      const other = await chat.another(conversation);
      const result = await callIn(other, 'find_patients', claim);
      await chat.team.change(DeleteConversationDocument, { id: other.id });
      return result;
    };

    for (const year of [1950, 1951, 1951, 1952, 1953, 1954]) {
      expect((await inNew(guess(year))).patients).toEqual([]);
    }
    expect(await inNew(proofOf(PATIENT))).toMatch(NO_MORE_TRIES);
    expect(await inNew(proofOf(PATIENT), { verifiedPhone: `+55${OTHER.mobiles[0]}` })).toMatch(
      NO_MORE_TRIES,
    );
    expect((await inNew(proofOf(PATIENT), AS_PATIENT)).patients).toEqual([known(PATIENT)]);

    for (const year of [1960, 1961, 1962, 1963, 1964]) await inNew(guess(year), AS_PATIENT);
    expect(await inNew(guess(1965), AS_PATIENT)).toMatch(NO_MORE_TRIES);
    expect((await inNew({}, AS_PATIENT)).patients).toEqual([known(PATIENT)]);

    await sql(`update feegow_guess set expires_at = expires_at - interval '7 days'`);
    expect((await inNew(proofOf(PATIENT))).patients).toEqual([known(PATIENT)]);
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
    cpf: '[CPF_1]',
  });
});
