import { expect, it } from 'vitest';
import { wordsOf } from '../../src/knowledge/search/words.js';

it.each([
  ['Vitaminas A, C e E', 'vitaminas a c e'],
  ['A vitamina é boa e barata', 'vitamina boa barata'],
  ['o plano e a consulta', 'plano consulta'],
  ['Trocamos. A loja paga', 'trocamos loja paga'],
  ['TROCA DE ÓCULOS E LENTES', 'troca oculos lentes'],
  ['remoção de pelos pelo laser', 'remocao pelos laser'],
  ['Praça da Sé', 'praca se'],
  ['jejum de 8 horas', 'jejum 8 horas'],
  ['Bom dia! Qual a hora do E-mail?', 'horario email'],
  ['R$ 99¹', 'r 99 1'],
])('the words of "%s" are "%s"', (text, words) => {
  expect(wordsOf(text).join(' ')).toBe(words);
});
