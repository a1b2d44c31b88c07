import { describe, expect, it } from 'vitest';
import { findPhones, findUnlistedPhones } from '../../src/detectors/phones.js';

const values = (text: string) => findPhones(text).map((hit) => hit.value);

describe('phones', () => {
  it('are found with their signs inside the span', () => {
    expect(findPhones('É +55 (48) 99146-2087.')).toEqual([
      { type: 'PHONE', start: 2, end: 21, certainty: 'certain', value: '+5548991462087' },
    ]);
  });

  it.each([
    '48991462087',
    '(048) 9 9146-2087',
    '(0xx48) 99146.2087',
    '(48) 9146-2087',
    '(48) **99146**-**2087**',
    '*(48)* *99146*-`2087`',
    'https://wa.me/5548991462087?text=Oi',
    'Para rastrear o pedido: 48 99146 2087',
    'Acompanhe o pedido pelo 48991462087',
  ])('have one value when written as %j', (text) => {
    expect(values(text)).toEqual(['+5548991462087']);
  });

  it('include a second line given by its last digits', () => {
    expect(values('(48) 3225-6140/6141')).toEqual(['+554832256140', '+554832256141']);
  });

  it('are told from a protocol by the preposition before them', () => {
    expect(values('Informe o protocolo no 4004-1234')).toEqual(['40041234']);
    expect(values('Informe o protocolo nº 4004-1234')).toEqual([]);
  });

  it.each([
    'pedido 48991462087',
    'CEP 88015-600',
    'CPF 529.982.247-25',
    '18/01/2027 às 09:30',
    'modelos 2018-2022',
    'entre 3500-4200 reais',
    'ex.: (11) 99999-9999',
  ])('are not seen in %j', (text) => {
    expect(values(text)).toEqual([]);
  });
});

describe('phones in a draft', () => {
  const allowed = ['Loja: (48) 3225-6140. SAC 0800 642 1190 ou 4003-5521.', '+351 912 407 335'];

  it.each(['+55 48 3225 6140', '3225-6140', '08006421190', '(11) 4003-5521', '00351 912407335'])(
    'pass when %j is listed under another spelling',
    (phone) => {
      expect(values(`Ligue ${phone}`)).toHaveLength(1);
      expect(findUnlistedPhones(`Ligue ${phone}`, allowed)).toEqual([]);
    },
  );

  it.each(['(47) 3225-6140', '3225-6141', '0800 642 1191', '+1 305 555 0142'])(
    'are reported when %j differs from what is listed',
    (phone) => {
      expect(findUnlistedPhones(`Ligue ${phone}`, allowed)).toHaveLength(1);
    },
  );
});
