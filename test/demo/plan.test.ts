import { DateTime } from 'luxon';
import { expect, it } from 'vitest';
import { monthUntil } from '../../src/demo/history/calendar.js';
import { planMonth } from '../../src/demo/history/plan.js';

const inShop = (time) => DateTime.fromMillis(time, { zone: 'America/Sao_Paulo' });
const at = (time) => Date.parse(`${time}-03:00`);

it.each([
  ['a working day', '2027-03-10T15:00', '2027-03-10T14:30'],
  ['the minutes after opening', '2027-03-10T09:10', '2027-03-09T17:10'],
  ['a Sunday', '2027-03-14T12:15', '2027-03-13T17:15'],
  ['the Sunday after a holiday', '2027-12-26T23:45', '2027-12-24T17:15'],
])('on %s, ends the history while the shop is open', (_name, now, end) => {
  expect(monthUntil(at(now)).end).toBe(at(end));
});

it('plans the same month twice', () => {
  const month = monthUntil(at('2027-03-10T15:00'));
  expect(planMonth(month)).toEqual(planMonth(month));
});

it('has what the pages show, and nothing beyond its end, whenever the demo starts', () => {
  for (let hours = 0; hours < 14 * 24; hours += 11) {
    const month = monthUntil(at('2027-12-20T00:10') + hours * 3_600_000);
    const steps = planMonth(month);
    const valuesOf = (key) => [...new Set(steps.flatMap((step) => step[key] ?? []))].sort();
    const asked = steps.filter(({ kind }) => kind === 'ask agent').map(({ at }) => inShop(at));
    const count = (test) => asked.filter(test).length;

    expect(steps.filter(({ at }) => at < month.start || at > month.end)).toEqual([]);
    expect(valuesOf('status')).toEqual(['CANCELLED', 'PAID', 'SENT']);
    expect(
      new Set(steps.filter(({ kind }) => kind === 'attend').map(({ member }) => member)).size,
    ).toBe(3);
    expect(count(({ weekday }) => weekday < 6) / 5).toBeGreaterThan(
      count(({ weekday }) => weekday > 5) / 2,
    );
    expect(count(({ hour }) => hour === 12)).toBeGreaterThan(count(({ hour }) => hour === 15));
  }
});
