import { expect, it } from 'vitest';
import { pickOption } from '../../src/conversations/messages/choices.js';

const offer = (...titles) => titles.map((title) => ({ title, description: null }));

it.each(['2', ' 2. ', '02', '2)', '*2*', '2️⃣', 'Opção 2', 'a 2', 'nº 2', 'número 2', 'TARDE!'])(
  '%j picks the second option',
  (answer) => {
    expect(pickOption(offer('Manhã', 'Tarde'), answer)?.title).toBe('Tarde');
  },
);

it.each(['0', '3', '2h', '1 e 2', '1.2', 'dia 2', 'não quero a 2', '', '...'])(
  '%j picks none',
  (answer) => {
    expect(pickOption(offer('Manhã', 'Tarde'), answer)).toBeUndefined();
  },
);

it.each([
  [['3', '6', '12'], '3', undefined],
  [['2 pessoas', '4 pessoas'], '2', undefined],
  [['3', '6', '12'], '2', '6'],
  [['3', '6', '12'], '12', '12'],
  [['1x', '2x'], '2', '2x'],
  [['2 pessoas', '4 pessoas'], '2 pessoas', '2 pessoas'],
])('among %j, %j picks %j', (titles, answer, picked) => {
  expect(pickOption(offer(...titles), answer)?.title).toBe(picked);
});
