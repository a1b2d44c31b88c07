import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { z } from 'zod';
import {
  inPortuguese,
  TRANSLATIONS,
} from '../../src/console/app/i18n/server-messages/server-messages.js';
import { parseInput, text } from '../../src/platform/validation.js';

const serverSource = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.ts') && !file.startsWith('console'))
  .map((file) => readFileSync(`src/${file}`, 'utf8'))
  .join('\n');

/** Zod words these, and the test below produces them. */
const FROM_ZOD = /^\^(Too big|Too small|Invalid)/;

function longestPhrase({ source }) {
  const phrases = source.replaceAll('\\.', '|').split(/\\.|[^\w ,'-]/);
  return phrases.sort((a, b) => b.length - a.length)[0].trim();
}

it('translates only sentences that the server still has', () => {
  const patterns = TRANSLATIONS.map(([pattern]) => pattern).filter(
    ({ source }) => !FROM_ZOD.test(source),
  );

  expect(patterns.filter((pattern) => !serverSource.includes(longestPhrase(pattern)))).toEqual([]);
});

it.each([
  [z.int().max(10), 11, 'Use no máximo 10.'],
  [z.int().min(1), 0, 'Use pelo menos 1.'],
  [z.array(z.int()).max(1), [1, 2], 'Use no máximo 1 itens.'],
  [z.string().max(2), 'abc', 'Use no máximo 2 caracteres.'],
  [text(1_000), 'a'.repeat(1_001), 'Use no máximo 1.000 caracteres.'],
  [text(10), undefined, 'Preencha este campo.'],
])('translates what validation says, case %#', (schema, value, translated) => {
  let message;
  try {
    parseInput(schema, value, []);
  } catch ({ problems }) {
    message = problems[0].message;
  }

  expect(inPortuguese(message)).toBe(translated);
});
