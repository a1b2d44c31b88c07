import type { Database } from '../../platform/database/database.js';

/**
 * PostgreSQL's stemmer knows endings only by their accents: it joins "informação" with
 * "informações", but not "informacao" with "informacoes". So every word, from a document or from a
 * question, loses its accents and gets back those of its ending. How it was typed no longer counts.
 */
const ENDINGS: [RegExp, string][] = [
  // Plurals that the stemmer leaves apart from their singular.
  [/(?<=..)(oes|aes|aos)$/, 'ao'],
  [/(?<=..[aeo])is$/, 'l'],
  [/(?<=..)ns$/, 'm'],
  [/(?<=.{4})z?inh([ao])s?$/, '$1'],

  [/cao$/, 'ção'],
  [/ao$/, 'ão'],
  [/avel$/, 'ável'],
  [/ivel$/, 'ível'],
  [/encia(s?)$/, 'ência$1'],
  [/ancia(s?)$/, 'ância$1'],
];

/** What still parts "troquei" from "troca", "entregue" from "entrega", "pagamento" from "pagar". */
const STEM_ENDINGS: [RegExp, string][] = [
  [/qu$/, 'c'],
  [/gu$/, 'g'],
  [/(?<=...)[ai]ment$/, ''],
];

function rewrite(word: string, rules: [RegExp, string][]): string {
  return rules.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), word);
}

/** Gives a word's term: the stem under which it is indexed and searched. */
export type TermOf = (word: string) => string;

/** Stems words from `wordsOf`, with one query for all of them. */
export async function stemAll(db: Database, words: Iterable<string>): Promise<TermOf> {
  const distinct = [...new Set(words)];
  if (distinct.length === 0) return (word) => word;
  const rows = await db.query<{ stem: string | null }>(
    `select unaccent((ts_lexize('portuguese_stem', word))[1]) as stem
     from jsonb_array_elements_text(?::jsonb) with ordinality as given (word, position)
     order by position`,
    [JSON.stringify(distinct.map((word) => rewrite(word, ENDINGS)))],
  );
  // The stemmer gives nothing for its own stop words.
  const terms = new Map(
    distinct.map((word, index) => [word, rewrite(rows[index]?.stem ?? word, STEM_ENDINGS)]),
  );
  return (word) => terms.get(word) ?? word;
}
