import { expect, it } from 'vitest';
import { readNumber } from '../../src/console/app/ui/read-number.js';

it.each([
  ['1500.50', 1500.5],
  ['1500,50', 1500.5],
  ['1.500,50', 1500.5],
  ['1,500.50', 1500.5],
  ['1 500,50', 1500.5],
  ['R$ 1.234.567,8', 1_234_567.8],
  ['1.000.000', 1_000_000],
  ['1,5', 1.5],
  ['0.125', 0.125],
  ['1234.567', 1234.567],
  [',5', 0.5],
  ['-2,5', -2.5],
])('reads %s as %d in both languages', (typed, value) => {
  expect([',', '.'].map((mark) => readNumber(typed, Infinity, mark))).toEqual([
    { value },
    { value },
  ]);
});

it.each([
  ['1.000', Infinity, ',', { choices: [1000, 1] }],
  ['1,250', Infinity, '.', { choices: [1250, 1.25] }],
  ['1.500', 2, ',', { value: 1500 }],
  ['1,500', 2, ',', { choices: [1500, 1.5] }],
  ['1,500', 0, '.', { value: 1500 }],
  ['1.500', 0, '.', { choices: [1500] }],
  ['1,5', 0, ',', { fault: 'tooPrecise' }],
  ['29,9999', 2, ',', { fault: 'tooPrecise' }],
])('reads %s, with %d decimals and the mark "%s"', (typed, decimals, mark, reading) => {
  expect(readNumber(typed, decimals, mark)).toEqual(reading);
});

it.each(['dez', '.', '-', '1.2.3', '1,50,0', '15.00,5', '1e3', '0x10', '1 5', '9'.repeat(400)])(
  'refuses what is no number, case %#',
  (typed) => expect(readNumber(typed, Infinity, ',')).toEqual({ fault: 'notNumber' }),
);
