import { describe, expect, it } from 'vitest';
import { clockTime, formatLocal, inZone, isoDate, isoDateTime } from '../../src/actions/dialect.js';
import { formatReais } from '../../src/brazil/money.js';

describe('what a model writes', () => {
  it.each([
    [isoDate, '2027-03-09', '2027-03-09'],
    [isoDate, '9/3/2027', '2027-03-09'],
    [isoDate, '2027-03-09T23:00:00-03:00', '2027-03-09'],
    [isoDate, '2027-02-30', undefined],
    [isoDate, 'amanhã', undefined],
    [clockTime, '9h', '09:00'],
    [clockTime, '14:30:00', '14:30'],
    [clockTime, '24:00', undefined],
    [isoDateTime, '2027-03-09 14:00', '2027-03-09T14:00'],
    [isoDateTime, '2027-03-09', undefined],
  ])('case %# reads as it should', (schema, text, value) => {
    expect(schema.safeParse(text).data).toBe(value);
  });

  it.each([
    ['2027-03-09T14:00', '2027-03-09T14:00'],
    ['2027-03-10T01:30:00Z', '2027-03-09T21:30'],
  ])("%s is %s in the agent's zone", (iso, local) => {
    expect(formatLocal(inZone(iso, 'America/Manaus'))).toBe(local);
  });
});

it('centavos are shown as reais', () => {
  expect([5, 123_456].map(formatReais)).toEqual(['R$ 0,05', 'R$ 1.234,56']);
});
