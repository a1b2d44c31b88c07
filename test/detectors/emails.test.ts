import { describe, expect, it } from 'vitest';
import { findEmails, findUnlistedEmails } from '../../src/detectors/emails.js';

describe('e-mail addresses', () => {
  it('are found with their span and their value in lower case', () => {
    expect(findEmails('É Ana@Loja.com.br.')).toEqual([
      { type: 'EMAIL', start: 2, end: 17, certainty: 'certain', value: 'ana@loja.com.br' },
    ]);
  });

  it.each([
    '**ana@loja.com.br**',
    '***ana@loja.com.br***',
    '***ana@loja.com.br',
    '•ana@loja.com.br',
    'Contatos•ana@loja.com.br',
    '_ana@loja.com.br_',
    'mailto:ana@loja.com.br?subject=Oi',
    'ana arroba loja ponto com ponto br',
    'ana [at] loja [dot] com [dot] br',
    'ana@loja.com.br.Obrigada!',
    'E-mail-ana@loja.com.br',
  ])('have one value when written as %j', (text) => {
    expect(findEmails(text).map((hit) => hit.value)).toEqual(['ana@loja.com.br']);
  });

  it.each([
    'Siga @loja.com.br',
    'www.loja.com.br/contato',
    'logo@2x.png',
    'a***@loja.com.br',
    'm***a@loja.com.br',
    'm•••a@loja.com.br',
    '***ia@loja.com.br',
    'no formato nome@exemplo.com',
    '2 sessões @ 150.00',
  ])('are not seen in %j', (text) => {
    expect(findEmails(text)).toEqual([]);
  });

  it.each(['net', 'ar', 'Net', 'example.org'])(
    'are unlisted with .%s after an allowed one',
    (ending) => {
      const hits = findUnlistedEmails(`Use sac@loja.com.br.${ending}`, ['sac@loja.com.br']);
      expect(hits.map((hit) => hit.value)).toEqual([`sac@loja.com.br.${ending.toLowerCase()}`]);
    },
  );

  it('are unlisted unless the whole address is allowed', () => {
    const draft = 'ANA@loja.com.br, mariana@loja.com.br ou ana@loja.com';
    const hits = findUnlistedEmails(draft, ['Seja breve.', 'E-mail: ana@loja.com.br.']);
    expect(hits.map((hit) => hit.value)).toEqual(['mariana@loja.com.br', 'ana@loja.com']);
  });
});
