import fc from 'fast-check';

// The check digits are computed here again, so that a fault in the detectors' cannot hide itself.

const DIGITS = '0123456789';

function stringOf(alphabet: string, length: number) {
  return fc.string({ unit: fc.constantFrom(...alphabet), minLength: length, maxLength: length });
}

function weightedSum(characters: string, weightFromEnd: (index: number) => number) {
  return [...characters]
    .reverse()
    .reduce((sum, character, i) => sum + (character.charCodeAt(0) - 48) * weightFromEnd(i), 0);
}

function withTwoCheckDigits(base: string, weightFromEnd: (index: number) => number) {
  const append = (start: string) => start + (((weightedSum(start, weightFromEnd) * 10) % 11) % 10);
  return append(append(base));
}

function withLuhnDigit(base: string) {
  const products = [...base].reverse().map((digit, i) => Number(digit) * (i % 2 === 0 ? 2 : 1));
  return base + ((weightedSum(products.join(''), () => 1) * 9) % 10);
}

function cnsStartingWith(base: string) {
  return [...DIGITS]
    .map((last) => base + last)
    .find((n) => weightedSum(n, (i) => i + 1) % 11 === 0);
}

const isVaried = (value: string) => new Set(value).size > 1;
const toCnpj = (base: string) => withTwoCheckDigits(base, (i) => 2 + (i % 8));

const cpfs = stringOf(DIGITS, 9)
  .filter(isVaried)
  .map((base) => withTwoCheckDigits(base, (i) => i + 2));
const cnpjs = stringOf(DIGITS, 12).filter(isVaried).map(toCnpj);
const alphanumericCnpjs = stringOf(`${DIGITS}ABCDEGHJKLMNPRSTVWZ`, 12).map(toCnpj);
const cards = fc
  .tuple(fc.constantFrom('41', '49', '51', '55', '22', '65'), stringOf(DIGITS, 13))
  .map(([brand, rest]) => withLuhnDigit(brand + rest));
const healthCards = stringOf(DIGITS, 13)
  .map((rest) => cnsStartingWith(`7${rest}`))
  .filter((value) => value !== undefined);

/** Each kind of document, with valid values and the ways people punctuate them. */
export const DOCUMENTS = [
  {
    name: 'CPF',
    type: 'CPF',
    values: cpfs,
    formats: ['###.###.###-##', '#########-##', '### ### ### ##', '###.###.###.##'],
  },
  {
    name: 'CNPJ',
    type: 'CNPJ',
    values: cnpjs,
    formats: ['##.###.###/####-##', '########/####-##', '## ### ### #### ##'],
  },
  {
    name: 'alphanumeric CNPJ',
    type: 'CNPJ',
    values: alphanumericCnpjs,
    formats: ['##.###.###/####-##', '########/####-##'],
  },
  {
    name: 'card',
    type: 'CARD',
    values: cards,
    formats: ['#### #### #### ####', '####-####-####-####', '####.####.####.####'],
  },
  { name: 'CNS', type: 'CNS', values: healthCards, formats: ['### #### #### ####'] },
];

/** The value in one of the formats, or with no punctuation. */
export function spellingsOf(value: string, formats: string[]) {
  const spell = (format: string) => {
    let next = 0;
    return format.replace(/#/g, () => value.charAt(next++));
  };
  return fc.constantFrom(value, ...formats.map(spell));
}
