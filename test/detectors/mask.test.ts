import { describe, expect, it } from 'vitest';
import { maskHit, maskSensitive } from '../../src/detectors/mask.js';

describe('masking', () => {
  it.each([
    ['cpf 52998224725', 'cpf ***.***.***-25'],
    ['11.444.777/0001-61', '**.***.***/****-61'],
    ['4111111111111111 08/29 123', '**** **** **** 1111 08/29 ***'],
    ['senha: Sol@2031x77', 'senha: ********'],
    ['ana.luz@loja.com.br', 'a***@loja.com.br'],
    ['(48) 99146-2087', '(**) *****-**87'],
    ['ag 0412 cc 07731-4', 'ag **** cc ****1-4'],
  ])('turns %j into %j', (text, masked) => {
    expect(maskSensitive(text)).toBe(masked);
  });

  it('hides a valid document even in a link or when it is called an order', () => {
    expect(maskSensitive('https://loja.com/c/52998224725')).toBe(
      'https://loja.com/c/***.***.***-25',
    );
    expect(maskSensitive('pedido 52998224725')).toBe('pedido ***.***.***-25');
  });

  it('hides a password that is repeated without its label', () => {
    expect(maskSensitive('senha: Sol2031, repito, Sol2031')).toBe(
      'senha: ********, repito, ********',
    );
  });

  it('hides both of two numbers joined by a dash', () => {
    expect(maskSensitive('tel 48991462087-48991462088')).toBe('tel *********87-*********88');
  });

  it('leaves orders, prices and dates as they are', () => {
    const text = 'Pedido 40586016036, R$ 1.349,90, entrega em 22/01/2027 no CEP 30140-071.';
    expect(maskSensitive(text)).toBe(text);
  });

  it('gives the masked form of one hit alone', () => {
    const hit = { type: 'CPF', start: 4, end: 15, certainty: 'certain' } as const;
    expect(maskHit('cpf 52998224725, ok?', hit)).toBe('***.***.***-25');
  });
});

describe('bullets and emphasis', () => {
  const data = [
    'maria.silva@gmail.com',
    '(11) 98765-4321',
    '175.636.592-00',
    '4111 1111 1111 1111',
  ];

  it.each(['•X', '***X***', '_X_', '**Dado**-X', '***X.***'])('hide nothing in %s', (form) => {
    for (const datum of data) {
      expect(maskSensitive(form.replace('X', datum))).toBe(form.replace('X', maskSensitive(datum)));
      expect(maskSensitive(datum)).not.toBe(datum);
    }
  });
});
