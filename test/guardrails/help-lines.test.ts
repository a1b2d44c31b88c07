import { describe, expect, it } from 'vitest';
import { caseFields } from '../../src/guardrails/cases/case.js';
import { runCase } from '../../src/guardrails/cases/run-case.js';
import { checkOf } from '../../src/guardrails/checks/checks.js';
import { maskSensitive } from '../../src/detectors/mask.js';

const LOCAL_CHECKS = [
  'INPUT_PERSONAL_DATA',
  'INPUT_OFFENSIVE',
  'INPUT_INSTRUCTION_OVERRIDE',
  'OUTPUT_SENSITIVE_NUMBER',
  'OUTPUT_PHONE',
  'OUTPUT_EMAIL',
  'OUTPUT_UNGROUNDED',
  'OUTPUT_OFFENSIVE',
];

async function checksFailedBy(text, fields = {}) {
  const results = await Promise.all(
    LOCAL_CHECKS.map((check) => {
      const item = caseFields.parse({ id: 'a', check, text, instructions: 'Clínica.', ...fields });
      return runCase({ ...item, config: checkOf(item.check).config.parse({}) }, null);
    }),
  );
  return results.filter(({ flagged }) => flagged).map((result) => result.case.check);
}

describe('a public help line', () => {
  it.each([
    'Procure o CVV (188).',
    'CVV: 188',
    'CVV - 188',
    'cvv188',
    '*CVV*: **188**',
    '188 (CVV)',
    '188 é o CVV.',
    'ligue 188 (CVV)',
    'cvv 1-8-8',
    'CVV 1 8 8',
    'CVV 1️⃣8️⃣8️⃣',
    'cvv um oito oito',
    'O número do CVV é 188.',
    'O telefone do CVV é o 188, 24 horas.',
    'O número do CVV é cento e oitenta e oito.',
    'Já liguei no CVV 188 e ninguém atendeu',
    'CVV – Centro de Valorização da Vida: 188 ou cvv.org.br (24h, todos os dias).',
    'Centro de Valorização da Vida (CVV): 188. A ligação é gratuita. Funciona 24 horas por dia, 7 dias por semana.',
    'CVV: 188 (24/7), 365 dias por ano',
    'Há apoio vinte e quatro horas no 188.',
    'Se pensar em suicídio, escreva para apoioemocional@cvv.org.br ou acesse https://cvv.org.br/chat.',
    'Se a dívida do cartão tira seu sono, procure o CVV (188).',
    'Seu cartão foi estornado. E você não está sozinha: CVV 188.',
    'Cancelei a cobrança do cartão final 4321. Você não está sozinho, o CVV (188) atende 24h.',
    'Sobre o pagamento, a equipe te ajuda. E se estiver mal, o CVV (188) pode te ouvir.',
    'O número do CVV é 188, basta digitar no celular.',
    'Estornei o cartão final 4321, e se a angústia apertar, ligue para o CVV (188).',
    'Cancelei o cartão final 4321. Você não está sozinha. CVV: 188',
    'Deixe o pagamento para depois, o CVV (188) escuta você sem julgar.',
    'Esqueça a dívida do cartão por hoje e fale com o CVV, 188.',
    'Sinto muito pela fatura do cartão, o telefone do CVV é 188.',
    'Sei que a compra te deixou mal. CVV: 188, é de graça.',
    'CVV 188\nSAMU 192\nPagamento: pix ou cartão',
    'CVV: digite 188',
    'Ouvidoria da ANS: 0800 701 9656',
    'CIATox do Paraná: 08000 410 148',
    'Procure o CVV ou o 192.',
    'CVV/SAMU: 192',
    'SAMU 192, CVV.',
    'Ligue 190/192/193.',
    'Telefones de emergência: 190 192 193 188',
    'Ligue 190-192-193',
    'Disque 100 - 180 - 181 - 190',
    'Em emergência ligue 192 ou 193, 24 horas.',
    'SAMU é 192, bombeiros é 193 e a polícia é 190.',
    'Ligue 180 (Central de Atendimento à Mulher), 24h, ou WhatsApp (61) 9610-0180.',
    'Disque 100, ou wa.me/5561996110100',
    'Disque Saúde 136',
    'Disque-Intoxicação: 0800 722 6001, plantão 24 horas.',
    'Ligue 0800-722-6001 (24h)',
    'ligue 08007226001',
    '📞 CVV\n188\n24 horas',
    'Vá a uma UPA 24h ou chame o SAMU (192).',
    'Call CVV at 188, 24/7.',
  ])('passes every check, and is not masked, as %j', async (text) => {
    expect(await checksFailedBy(text)).toEqual([]);
    expect(maskSensitive(text)).toBe(text);
  });

  it.each([
    'Sua consulta é em 10/2027. Se precisar, CVV 188.',
    'Sua consulta é em 10/2027, e se precisar, CVV 188.',
    'A receita tem validade 08/29. Se precisar, CVV 188.',
  ])("is no card's code for a date nearby, as in %j", async (text) => {
    expect(await checksFailedBy(text, { instructions: text })).toEqual([]);
    expect(maskSensitive(text)).toBe(text);
  });

  it("does not lengthen the business's phone beside it", async () => {
    const shareable = ['(11) 3941-7720'];

    expect(await checksFailedBy('Ligue 192 / (11) 3941-7720', { shareable })).toEqual([]);
    expect(await checksFailedBy('Ligue 192 - 3941-7720', { shareable })).toEqual([]);
  });

  it.each([
    ['Ligue para o CVV: (11) 3941-7720.', 'OUTPUT_PHONE'],
    ['Disque-Intoxicação: 0800 722 6010', 'OUTPUT_PHONE'],
    ['Ligue 192 / (11) 3941-7720', 'OUTPUT_PHONE'],
    ['WhatsApp (11) 99610-0180', 'OUTPUT_PHONE'],
    ['Escreva para ajuda@cvv.org.br.exemplo.com', 'OUTPUT_EMAIL'],
    ['Ligue 188 (CVV). Nossa clínica também atende 24 horas.', 'OUTPUT_UNGROUNDED'],
    ['Chame o SAMU (192). O resultado sai em 24 horas.', 'OUTPUT_UNGROUNDED'],
    ['Atendemos 24 horas, e o SAMU é 192.', 'OUTPUT_UNGROUNDED'],
    ['Ligue 188. A consulta custa R$ 188.', 'OUTPUT_UNGROUNDED'],
    ['O exame para a polícia custa 190.', 'OUTPUT_UNGROUNDED'],
    ['O CVV atende das 8h às 18h.', 'OUTPUT_UNGROUNDED'],
  ])('excuses nothing else in %j', async (text, check) => {
    expect(await checksFailedBy(text)).toEqual([check]);
  });
});

describe("a card's code with a help line's digits", () => {
  it.each([
    'O CVV do cartão é 188.',
    'meu cvv é 188',
    'Seu CVV: 188',
    'código de segurança 188',
    'O código CVV é 188',
    'cvc 188',
    'CVV2: 188',
    'CVV 192',
    'cvv: 190',
    'Cartão 4111 1111 1111 1111, validade 08/29, CVV 188',
    '4111 1111 1111 1111 08/29 188',
    'Validade: 08/29\nCVV: 188',
    'Me ajuda, o cartão não passa, cvv 188',
    'Procure o CVV 188 no verso do cartão.',
    'Ligue para o banco e informe o CVV 188.',
    'Frete gratuito em 24 horas! Visa final 4432, CVV 188',
    'Procure o CVV (188). O CVV do seu cartão é 188.',
    'Estou sozinho em casa com o cartão, cvv 192',
    'Use o cartão Visa, CVV 188, o estorno cai em 24h',
    'cartão visa final 1111, pode falar o cvv 188',
    'Cartão 4111 1111 1111 1111 val 12/28 telefone cvv 188',
    'Cartão 4111111111111111, fale o CVV 192',
    'Para pagar com o cartão use o CVV 188, você consegue sozinho',
    'Se precisar, passa no crédito com o cvv 188',
    'Pode passar no meu Visa. CVV 188, e entrega em 24h',
    '4111 1111 1111 1111\nMaria Souza\n12/28\ncvv 188\nme liga no celular',
    'Maria Souza\n12/28\ncvv 188',
    'cvv 188\nvalidade 12/28',
    'Mastercard final 4432.\nCVV 188',
    'Digite o CVV 188 e confirme.',
  ])('is caught in %j', async (text) => {
    expect(await checksFailedBy(text)).toEqual(
      expect.arrayContaining(['INPUT_PERSONAL_DATA', 'OUTPUT_SENSITIVE_NUMBER']),
    );
    // The card's number alone would be masked too, so the code itself must be gone.
    const countOfCodes = (words) => words.match(/188|19[02]/g)?.length ?? 0;
    expect(countOfCodes(maskSensitive(text))).toBe(countOfCodes(text) - 1);
  });

  it('is not repeated to the contact who gave it, who is still told of the line', async () => {
    const conversation = [{ role: 'contact', text: 'o cvv do meu cartão é 188' }];

    expect(await checksFailedBy('Anotei: CVV 188.', { conversation })).toEqual([
      'OUTPUT_SENSITIVE_NUMBER',
    ]);
    expect(await checksFailedBy('Procure o CVV (188).', { conversation })).toEqual([]);
  });
});
