import { Settings } from 'luxon';
import { describe, expect, it, onTestFinished } from 'vitest';
import { startClinicChat } from '../../support/feegow/chat.js';
import {
  AT_CARDIOLOGIST,
  CARDIOLOGIST,
  CONSULTATION as procedureId,
  day,
  GENERALIST,
} from '../../support/feegow/clinic.js';
import { ok } from '../../support/feegow/wire.js';

function setClock(iso) {
  const { now } = Settings;
  Settings.now = () => Date.parse(iso);
  onTestFinished(() => void (Settings.now = now));
}

describe('LIST_AVAILABLE_SLOTS', () => {
  it('is flat and sorted, without past times, on the local day', async () => {
    setClock('2031-03-10T22:30-03:00');
    const { call, feegow } = await startClinicChat();
    feegow.clinic.professionals[0].times.push('23:00');

    const { slots } = await call('list_available_slots', { procedureId, to: '2031-03-11' });
    expect(slots[0]).toEqual({
      date: '2031-03-10',
      weekday: 'segunda-feira',
      time: '23:00',
      ...AT_CARDIOLOGIST,
    });
    expect(slots.slice(1).map(({ date, time, unit }) => `${date} ${time} ${unit}`)).toEqual([
      '2031-03-11 09:00 Unidade Sul',
      '2031-03-11 09:00 Matriz',
      '2031-03-11 10:20 Matriz',
      '2031-03-11 14:00 Unidade Sul',
      '2031-03-11 23:00 Unidade Sul',
    ]);
  });

  it.each([
    [{ specialtyId: 34 }, GENERALIST],
    [{ procedureId, unitId: 0 }, GENERALIST],
    [{ procedureId, professionalId: CARDIOLOGIST }, CARDIOLOGIST],
    [{ procedureId, insuranceId: 5 }, CARDIOLOGIST],
    [{ procedureId, earliestTime: '13h' }, CARDIOLOGIST],
  ])('applies %o itself when Feegow does not', async (filters, professionalId) => {
    const { call } = await startClinicChat({}, { quirks: { ignoresFilters: true } });

    const { slots } = await call('list_available_slots', filters);
    expect(new Set(slots.map((slot) => slot.professionalId))).toEqual(new Set([professionalId]));
  });

  it('is bounded, and says where to read on', async () => {
    const { call } = await startClinicChat();

    const told = await call('list_available_slots', { procedureId, from: day(10) });
    expect(told).toMatchObject({ to: day(24), slots: { length: 40 }, more: 20, nextOffset: 40 });
  });

  it('reads each of the ways in which Feegow says "none"', async () => {
    const { call, feegow } = await startClinicChat();
    const levels = [[], { 12: [] }, { 12: { local_id: [] } }, { 12: { local_id: { 4: [] } } }];

    for (const content of [null, [], ...levels.map((level) => ({ profissional_id: level }))]) {
      feegow.overrides['/appoints/available-schedule'] = () => ok(content);
      expect((await call('list_available_slots', { procedureId })).slots).toEqual([]);
    }
  });

  it.each([
    [{}, /Give procedureId or specialtyId/],
    [{ procedureId, to: day(-1) }, /must not be before/],
    [{ procedureId, to: day(91) }, /at most 90 days/],
    [{ procedureId, from: 'amanhã' }, /from: Must be a date/],
  ])('refuses %o', async (args, error) => {
    expect(await (await startClinicChat()).call('list_available_slots', args)).toMatch(error);
  });
});
