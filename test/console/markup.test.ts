import { expect, it } from 'vitest';
import { readChatText, readMarkdown } from '../../src/console/markup/markup.js';

const show = (pieces) =>
  pieces
    .map((piece) =>
      typeof piece === 'string'
        ? piece
        : `‹${[piece.tag, piece.href].filter(Boolean).join(' ')}:${show(piece.pieces)}›`,
    )
    .join('');

it.each([
  ['## Horários ##', '‹strong:Horários›'],
  [
    '**a** *b* __c__ _d_ ~~e~~ ***f***',
    '‹strong:a› ‹strong:b› ‹strong:c› ‹em:d› ‹s:e› ‹strong:‹em:f››',
  ],
  ['**Total: _R$ 5_**', '‹strong:Total: ‹em:R$ 5››'],
  [
    '[o **site**](https://loja.example/a_(b)).',
    '‹a https://loja.example/a_(b):o site› (loja.example).',
  ],
  ['[loja.example](https://loja.example/a)', '‹a https://loja.example/a:loja.example›'],
  ['![](https://loja.example/a.png)', '‹a https://loja.example/a.png:https://loja.example/a.png›'],
  ['**https://loja.example**', '‹strong:‹a https://loja.example:https://loja.example››'],
  ['<https://loja.example>', '‹a https://loja.example:https://loja.example›'],
  ['[Escreva](mailto:oi@loja.example)', 'Escreva (oi@loja.example)'],
  ['- um\n  * dois\n- [x] três\n1. quatro', '• um\n  • dois\n☑ três\n1. quatro'],
  ['a\n\n---\n\nb', 'a\n\nb'],
  ['> Atenção', '‹em:Atenção›'],
  ['Use `a*b*` e R\\$ 5', 'Use ‹code:a*b*› e R$ 5'],
  ['```js\n# *x*\n```\nfim', '‹code:# *x*›\nfim'],
  [
    '| Item | Preço |\n|---|--:|\n| Café | **R$ 5** |',
    '‹strong:Item · Preço›\nCafé · ‹strong:R$ 5›',
  ],
])('formats %j', (text, shown) => {
  expect(show(readMarkdown(text))).toBe(shown);
});

it.each([
  ['[banco.example](https://banco.example@outro.example)', /› \(outro\.example\)$/],
  ['[Clique](javascript:alert(1))', /^Clique \(javascript:alert\(1\)\)$/],
])('shows where %j leads, and links only to the web', (text, shown) => {
  expect(show(readMarkdown(text))).toMatch(shown);
});

it.each([
  '2*3*4 e 2 * 3 * 4',
  'CPF ***.***.***-12, cartão **** **** **** 1111',
  '********',
  '***',
  'Nome: ______ ana_maria_s@loja.example',
  '#123, ~5 min a ~10 min, -10%',
  '> 5 anos | < 3',
  '<b>oi</b> [CPF_1] (ok)',
  '00020126360014br.gov.bcb.pix5906 *Loja* 62070503***6304AB12',
])('leaves %j as it is', (text) => {
  expect(show(readMarkdown(text))).toBe(text);
});

it("shows a contact's WhatsApp marks and addresses, and the rest as typed", () => {
  expect(show(readChatText('# 12\n- 5 *já* [a](https://b.example)'))).toBe(
    '# 12\n- 5 ‹strong:já› [a](‹a https://b.example:https://b.example›)',
  );
});
