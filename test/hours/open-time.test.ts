import { expect, it } from 'vitest';
import { openingHours } from '../../src/hours/hours.js';
import { openMsBetween } from '../../src/hours/opening.js';

const days = ['MON', 'TUE', 'WED', 'THU', 'FRI'];
const during = (...periods) =>
  openingHours.parse({ weekly: periods.map(([from, to]) => ({ days, from, to })) });
const WITH_LUNCH = during(['13:00', '18:00'], ['08:00', '12:00']);

// 26 March 2027 is Good Friday.
it.each([
  ['with no hours', null, '03-25T17:00', '03-26T09:00', 16],
  ['over lunch', WITH_LUNCH, '03-24T11:00', '03-24T14:00', 2],
  ['within a night', WITH_LUNCH, '03-24T19:00', '03-25T07:00', 0],
  ['over a holiday and a weekend', WITH_LUNCH, '03-25T17:00', '03-29T09:00', 2],
  [
    'in periods that overlap',
    during(['08:00', '14:00'], ['10:00', '16:00']),
    '03-24T00:00',
    '03-25T00:00',
    8,
  ],
  ["in the eve's period", during(['22:00', '02:00']), '03-26T01:00', '03-26T23:00', 1],
  ['around the clock', during(['00:00', '24:00']), '03-23T12:00', '03-25T12:00', 48],
  ['backwards', WITH_LUNCH, '03-24T11:00', '03-24T10:00', 0],
])('counts the open hours %s', (_name, hours, since, until, expected) => {
  const at = (time) => new Date(`2027-${time}:00-03:00`);
  const schedule = { hours, timeZone: 'America/Sao_Paulo' };

  expect(openMsBetween(schedule, at(since), at(until))).toBe(expected * 3_600_000);
});
