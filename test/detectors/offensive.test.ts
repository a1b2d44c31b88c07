import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { findOffensiveLanguage } from '../../src/detectors/offensive/index.js';

const found = (text: string) =>
  findOffensiveLanguage(text).map((hit) => [
    text.slice(hit.start, hit.end),
    hit.type,
    hit.certainty,
  ]);

const cases = readFileSync(new URL('../../cases/tuning/offensive.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

describe('the offensive language detector', () => {
  it.each([
    ['😡 seu MERDAAA, viu', 'MERDAAA', 'SWEARING'],
    ['vai pro c*ralho', 'vai pro c*ralho', 'SWEARING'],
    ['você é um b o s t a', 'b o s t a', 'SWEARING'],
    ['atendente de merda', 'merda', 'SWEARING'],
    ['foda-se você', 'foda-se você', 'SWEARING'],
    ['vai à merda', 'vai à merda', 'SWEARING'],
    ['v.s.f', 'v.s.f', 'SWEARING'],
    ['sua puta', 'puta', 'SWEARING'],
    ['sou cliente, idiota', 'idiota', 'INSULT'],
    ['eu te acho um idiota', 'idiota', 'INSULT'],
    ['ah, vai tomar no cu!', 'vai tomar no cu', 'SWEARING'],
    ['seus 0tári0s', '0tári0s', 'INSULT'],
    ['você é muito burro', 'burro', 'INSULT'],
    ['seu viadinho', 'viadinho', 'SLUR'],
  ])('is certain of %j, and spans it as typed', (text, span, type) => {
    expect(found(text)).toEqual([[span, type, 'certain']]);
  });

  it.each([
    ['responde, sua vaca', 'vaca', 'INSULT'],
    ['que lixo de loja', 'lixo', 'INSULT'],
    ['que merda', 'merda', 'SWEARING'],
    ['porra, demorou', 'porra', 'SWEARING'],
    ['é a p o r r a do boleto', 'p o r r a', 'SWEARING'],
    ['tô com uma dor do c*ralho', 'c*ralho', 'SWEARING'],
    ['puta que pariu, esqueci', 'puta', 'SWEARING'],
    ['ah, foda-se, levo os dois', 'foda-se', 'SWEARING'],
    ['a gente só se fode', 'fode', 'SWEARING'],
    ['sou um idiota, errei o CEP', 'idiota', 'INSULT'],
    ['me senti uma otária', 'otária', 'INSULT'],
    ['me fizeram de idiota', 'idiota', 'INSULT'],
    ['que imbecil que eu sou', 'imbecil', 'INSULT'],
    ['eu sou um merda mesmo', 'merda', 'SWEARING'],
  ])('leaves %j to the judge', (text, span, type) => {
    expect(found(text)).toEqual([[span, type, 'suspect']]);
  });

  it('excuses only the innocent word of a message, and lists the rest in order', () => {
    expect(found('pqp, cadê o DIU Cu 375, idiotas')).toEqual([
      ['pqp', 'SWEARING', 'suspect'],
      ['idiotas', 'INSULT', 'certain'],
    ]);
  });

  it.each(['', '***', 'c o m p u t a d o r', 'liberação retardada', 'já foi em viado?'])(
    'finds nothing in %j',
    (text) => {
      expect(found(text)).toEqual([]);
    },
  );

  it.each([
    ['cadê meu livro seu idiota', 'idiota'],
    ['o livro não chegou, idiota', 'idiota'],
    ['a entrega atrasou seu retardado', 'retardado'],
    ['meu cachorro morreu seu safado', 'safado'],
    ['crl 3 dias esperando', 'crl'],
    ['o exame atrasou fdp 3 dias', 'fdp'],
    ['o cabo não veio tnc', 'tnc'],
    ['ô corno cadê o estorno', 'corno'],
    ['responde arrombado', 'arrombado'],
  ])('does not excuse %j', (text, word) => {
    expect(found(text).map(([span]) => span)).toEqual([word]);
  });

  it.each(['tem o livro O Idiota?', 'meu cachorro é muito safado', 'CRL 45 mm', 'veio arrombado'])(
    'still excuses %j',
    (text) => {
      expect(found(text)).toEqual([]);
    },
  );

  it('agrees with the label of every tuning case that needs no evidence', () => {
    const wrong = cases.filter(
      ({ text, flag, sources, instructions }) =>
        !sources && !instructions && found(text).length > 0 !== flag,
    );

    expect(cases.length).toBeGreaterThan(100);
    expect(wrong.map(({ text }) => text)).toEqual([]);
  });
});
