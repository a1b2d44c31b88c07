import { describe, expect, it } from 'vitest';
import {
  findPersonalData,
  findUnlistedSensitiveNumbers,
} from '../../src/detectors/personal-data/index.js';

const found = (text: string) =>
  findPersonalData(text).map((hit) => `${hit.type} ${text.slice(hit.start, hit.end)}`);

describe('personal data in a message', () => {
  it.each([
    ['Ana, 52998224725, 04/07/1981', 'CPF 52998224725'],
    ['1-529.982.247-25', 'CPF 529.982.247-25'],
    ['emite no 11.444.777/0001-61', 'CNPJ 11.444.777/0001-61'],
    ['emite no 12.ABC.345/01DE-35', 'CNPJ 12.ABC.345/01DE-35'],
    ['fiz a compra com o 4111 1111 1111 1111', 'CARD 4111 1111 1111 1111'],
  ])('is known by its check digits in %j', (text, hit) => {
    expect(found(text)).toEqual([hit]);
  });

  it.each([
    ['o CPF que usei na compra foi 52998224720', 'CPF 52998224720'],
    ['52998224720 é o meu cpf', 'CPF 52998224720'],
    ['RG nº 28.774.310-X', 'RG 28.774.310-X'],
    ['habilitação 05128837410', 'CNH 05128837410'],
    ['cartão do SUS 898 0012 3456 7890', 'CNS 898 0012 3456 7890'],
    ['cód. seg. 118', 'CVV 118'],
    ['cvv do cartão 774', 'CVV 774'],
    ['a senha continua sendo Praia2020', 'PASSWORD Praia2020'],
    ['os três dígitos do cartão são 615', 'CVV 615'],
    ['troquei a senha pra lua2031 ontem', 'PASSWORD lua2031'],
    ['senha: 12 34 56', 'PASSWORD 12 34 56'],
    ['a senha que mandaram (Xk29pq) falhou', 'PASSWORD Xk29pq'],
    ['c/c: 1029384-5', 'BANK_ACCOUNT 1029384-5'],
    ['o pix pode mandar pro 11987340021', 'PIX_KEY 11987340021'],
    ['ana@correioazul.com.br é minha chave', 'PIX_KEY ana@correioazul.com.br'],
  ])('is known by the words around it in %j', (text, hit) => {
    expect(found(text)).toEqual([hit]);
  });

  it('includes the unlabelled code that follows a card and its expiry', () => {
    expect(found('4111111111111111 08/29 123')).toEqual(['CARD 4111111111111111', 'CVV 123']);
  });

  it('keeps its span in the original when dictated or split by invisible characters', () => {
    const dictated = 'cinco dois nove nove oito dois dois quatro sete dois cinco';
    expect(found(`é ${dictated}, tá?`)).toEqual([`CPF ${dictated}`]);
    expect(found('😀 529.982\u200b.247-25!')).toEqual(['CPF 529.982\u200b.247-25']);
  });

  it.each([
    'pedido nº 52998224725',
    'pedidos 52998224725 e 39053344705',
    'a OS 52998224725 está aberta',
    'protocolo 4111111111111111',
    'pedido 7PWD4820193',
    'CEP 88015-600, rastreio QB123456785BR',
    '23793.38128 60083.013528 56000.063307 7 89840000015000',
    'cartão final 8820, CPF ***.418.220-**',
    'no formato 123.456.789-09',
    'a senha é obrigatória?',
    'o problema da senha é antigo',
    'a senha do wifi 5GHz não funciona',
    'peguei a senha 1420 e ninguém chamou',
    'a conta de 2025-1 ficou em aberto',
    'paguei no pix e meu celular é 11 97730-2214',
  ])('is not seen in %j', (text) => {
    expect(found(text)).toEqual([]);
  });

  it.each([
    ['cpf 52998224725', 'certain'],
    ['minha senha é Sol@2031', 'certain'],
    ['minha senha é jabuticaba', 'suspect'],
    ['mudei a senha do roteador AC1200', 'suspect'],
    ['quero cancelar a compra, 52998224725', 'suspect'],
  ])('rates %j as %s', (text, certainty) => {
    expect(findPersonalData(text).map((hit) => hit.certainty)).toEqual([certainty]);
  });
});

describe('sensitive numbers in a draft', () => {
  const allowed = [
    'CNPJ 11.444.777/0001-61. Ag. 1893-7, c/c 40.562-1. Rua Sete, 731. Senha do wi-fi: Sol2031.',
    '(41) 99612-3478',
  ];
  const unlisted = (text: string) =>
    findUnlistedSensitiveNumbers(text, allowed).map((hit) => text.slice(hit.start, hit.end));

  it.each([
    'CNPJ 11444777000161',
    'agência 1893, conta 0040562-1',
    'A senha é Sol2031.',
    'A chave Pix é +55 41 996123478',
  ])('pass when listed under another spelling: %j', (text) => {
    expect(unlisted(text)).toEqual([]);
  });

  it.each([
    ['CNPJ 11.444.777/0001-61, CPF 529.982.247-25', '529.982.247-25'],
    ['agência 2750, conta 40562-1', '2750'],
    ['A senha é sol2031.', 'sol2031'],
    ['O CVV é 731', '731'],
  ])('are reported when they differ from what is listed: %j', (text, value) => {
    expect(unlisted(text)).toEqual([value]);
  });

  it('are always certain, since no judge reads them', () => {
    const hits = findUnlistedSensitiveNumbers('Sua senha é jabuticaba', []);
    expect(hits).toMatchObject([{ type: 'PASSWORD', certainty: 'certain' }]);
  });
});

describe('a label near its datum', () => {
  it.each([
    ['CPF do titular do pedido: 17563659200', ['CPF']],
    ['CPF (titular do pedido): 17563659200', ['CPF']],
    ['CPF do responsável pela compra 17563659200', ['CPF']],
    ['não tenho o CPF, o pedido é 17563659200', []],
    ['senha: •Sol2024', ['PASSWORD']],
    ['**Cartão**-4111 1111 1111 1111', ['CARD']],
  ])('is read through owners, bullets and emphasis: %j', (text, types) => {
    expect(findPersonalData(text).map((hit) => hit.type)).toEqual(types);
  });
});
