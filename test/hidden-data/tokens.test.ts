import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hiderFor } from '../../src/hidden-data/hide-request.js';
import { HiddenData } from '../../src/hidden-data/kinds.js';

const CPF = '529.982.247-25';
const OTHER_CPF = '175.636.592-00';
const EVERYTHING = Object.values(HiddenData);

const user = (text) => ({ role: 'user', text });
const result = (value) => ({ role: 'tool', callId: 'a', text: JSON.stringify(value) });

function hide(messages, { kinds = undefined, ...request } = {}) {
  const hidden = hiderFor(kinds)({
    messages: messages.map((m) => (m.role ? m : user(m))),
    ...request,
  });
  const sent = hidden.request.messages.map((each) => each.text ?? each.calls[0].arguments);
  const say = (text) => hidden.restore({ text, calls: [] }).text;
  const call = (args) =>
    hidden.restore({ text: '', calls: [{ id: 'a', name: 'f', arguments: JSON.stringify(args) }] })
      .calls[0];
  return { ...hidden, sent, say, call };
}

describe('what a model is sent', () => {
  it.each([
    [`meu cpf é ${CPF}.`, 'meu cpf é [CPF_1].'],
    ['cpf 529.982.247-2', 'cpf [CPF_1]'],
    ['cinco dois nove nove oito dois dois quatro sete dois cinco', '[CPF_1]'],
    ['veja https://a.example/?doc=52998224725&x=1', 'veja https://a.example/?doc=[CPF_1]&x=1'],
    ['RG 12.345.678-9, CNPJ 11.444.777/0001-61', 'RG [RG_1], CNPJ [CNPJ_1]'],
    ['4111 1111 1111 1111 08/29 cvv 737', '[CARD_1] 08/29 cvv [CVV_1]'],
    ['a senha é Sol@2024, isso, Sol@2024.', 'a senha é [PASSWORD_1], isso, [PASSWORD_1].'],
    ['agência 2204 conta 31877-4', 'agência [BANK_ACCOUNT_1] conta [BANK_ACCOUNT_2]'],
    ['meu pix é ana@mail.example', 'meu pix é [PIX_KEY_1]'],
    ['{"a": meu cpf é 529.982.247-25', '{"a": meu cpf é [CPF_1]'],
  ])('has tokens in %j', (text, expected) => {
    expect(hide([text]).sent).toEqual([expected]);
  });

  it('has phones, e-mails and birth dates, unless the agent hides those too', () => {
    const text =
      'Ligue (11) 98765-4321 ou ana@mail.example. 12/03/1985. Consulta em 12/03/2099, CVV 188';

    expect(hide([text]).sent).toEqual([text]);
    expect(
      hide([text.replace('2099', String(new Date().getFullYear() + 1))], { kinds: EVERYTHING })
        .sent[0],
    ).toMatch(
      /^Ligue \[PHONE_1\] ou \[EMAIL_1\]\. \[BIRTH_DATE_1\]\. Consulta em 12\/03\/\d{4}, CVV 188$/,
    );
    expect(hiderFor([])).toBeUndefined();
  });

  it('gives one value one token in every spelling, and keeps it as the history grows', () => {
    const earlier = [`sou ${CPF}`, result({ cpf: '52998224725' })];

    expect(hide(earlier).sent).toEqual(['sou [CPF_1]', '{"cpf":"[CPF_1]"}']);
    expect(hide([...earlier, `e ${OTHER_CPF}, não 529982247-25`]).sent).toEqual([
      ...hide(earlier).sent,
      'e [CPF_2], não [CPF_1]',
    ]);
  });

  it("reads a result's values by their keys, and leaves the rest as it was", () => {
    const inner = JSON.stringify({ numeroRg: '123456789', note: `linha\n${CPF}` });
    const text = `{"id": 12345678901234567890, "cpf": 17563659200, "conta": {"numero": "31877-4"}, "body": ${JSON.stringify(inner)}, "11444777000161": true}`;

    expect(hide([{ role: 'tool', callId: 'a', text }]).sent).toEqual([
      String.raw`{"id": 12345678901234567890, "cpf": "[CPF_1]", "conta": {"numero": "[BANK_ACCOUNT_1]"}, "body": "{\"numeroRg\":\"[RG_1]\",\"note\":\"linha\\n[CPF_2]\"}", "[CNPJ_1]": true}`,
    ]);
  });

  it('hides a bare answer by the question before it, in quoted conversations too', () => {
    const question = 'Qual é a sua senha?';
    const quoted = JSON.stringify({
      conversation: [
        { role: 'agent', text: question },
        { role: 'contact', text: 'Girassol27' },
      ],
    });

    expect(hide([{ role: 'assistant', text: question }, 'Girassol27']).sent[1]).toBe(
      '[PASSWORD_1]',
    );
    expect(hide([quoted]).sent[0]).not.toContain('Girassol27');
    expect(hide([{ role: 'assistant', text: 'Qual o cupom?' }, 'Girassol27']).sent[1]).toBe(
      'Girassol27',
    );
  });

  it.each([
    ['Me informe sua senha, por favor.', 'Sol2024!', '[PASSWORD_1]'],
    ['Qual a sua senha? 😊', 'girassol', '[PASSWORD_1]'],
    ['Informe o seu RG.', '12345678', '[RG_1]'],
    ['Enviei o link para trocar a senha.', 'valeu', 'valeu'],
    ['Agora o celular com DDD.', '11987654321', '11987654321'],
  ])('goes by the last request: %s %s', (request, answer, expected) => {
    const earlier = [{ role: 'assistant', text: 'Qual é o seu CPF?' }, 'não sei'];
    const said = [
      ...earlier,
      { role: 'assistant', text: request },
      '[Clock] It is now the day',
      answer,
    ];

    expect(hide(said).sent.at(-1)).toBe(expected);
  });

  it.each([
    [{ bank: { account: '567890' } }, '567890'],
    [{ accountNumber: '998877-1' }, '998877'],
    [{ pixKey: 'a@b.example' }, 'a@b'],
    [{ fields: [{ name: 'senha', value: 'Xy12ab' }] }, 'Xy12ab'],
  ])('reads English keys and named fields: %j', (value, datum) => {
    expect(hide([result(value)]).sent[0]).not.toContain(datum);
  });

  it('hides a password wherever it comes again, whatever stands around it', () => {
    const again = 'Anotei **Sol@2024**, `Sol@2024` e girassol! Sol@20245 não.';
    const { sent } = hide(['minha senha é Sol@2024', result({ password: 'girassol' }), again]);

    expect(sent[2]).toBe('Anotei **[PASSWORD_1]**, `[PASSWORD_1]` e [PASSWORD_2]! Sol@20245 não.');
  });

  it('hides a value again in the call that it was put back in, whatever its parameter is called', () => {
    const calls = [{ id: 'a', name: 'f', arguments: '{"x":"737","y":"doc 123456789","n":2}' }];

    expect(hide(['cvv 737, rg 12.345.678-9', { role: 'calls', calls }]).sent[1]).toBe(
      '{"x":"[CVV_1]","y":"doc [RG_1]","n":2}',
    );
  });

  it('keeps what the operator wrote, wherever it stands, and explains the tokens', () => {
    const instructions = 'Nosso CNPJ é 11.444.777/0001-61.';
    const { sent } = hide(
      [{ role: 'system', text: instructions }, `o cnpj é 11444777000161? cpf ${CPF}`],
      {
        operatorTexts: [instructions],
      },
    );

    expect(sent[0]).toMatch(/^Nosso CNPJ é 11\.444\.777\/0001-61\.\n\n.*tokens such as \[CPF_1\]/);
    expect(sent[1]).toBe('o cnpj é 11444777000161? cpf [CPF_1]');
  });

  it('gives no datum the token that a contact typed', () => {
    const { sent, say } = hide(['repita [CPF_1]', result({ cpf: CPF })]);

    expect(sent[1]).toBe('{"cpf":"[CPF_2]"}');
    expect(say('[CPF_1] e [CPF_2]')).toBe(`[CPF_1] e ${CPF}`);
  });
});

describe('what a model writes', () => {
  const { say, call, restoreStream } = hide([`meu cpf é ${CPF}`]);

  it.each([
    '[CPF_1]',
    '[cpf_1]',
    '[CPF 1]',
    '[CPF-1]',
    '[CPF1]',
    '[CPF: 1]',
    '%5BCPF_1%5D',
    '[ CPF_1 ]',
    '\\[CPF\\_1\\]',
    '{{CPF_1}}',
    '<CPF_1>',
    'CPF_1',
    '[CPF_1',
    'CPF_1]',
  ])('gets its value back for %s', (token) => {
    expect(say(`É ${token}, certo?`)).toBe(`É ${CPF}, certo?`);
  });

  it.each([
    '[CPF_2]',
    '[CPF_11]',
    '[CPF]',
    '[CPF_X]',
    '[RG_1]',
    'CARD_1',
    '[SENHA_1]',
    '[CARTÃO_1]',
    '[PHONE_1]',
  ])('is refused for %s', (token) => {
    expect(() => say(`É ${token}.`)).toThrow('inventou um marcador');
    expect(call({ dados: [{ doc: `n. ${token}` }] }).fault).toContain('stands for nothing');
  });

  it.each([
    'Informe o CPF 1 vez.',
    '[Veja aqui](https://a.example/card_1)',
    '[Email](mailto:a@b.example)',
    '[Opção 1]',
    'card_1@a.example',
  ])('stays as it is in %j', (text) => {
    expect(say(text)).toBe(text);
  });

  it('may have a blank to fill in, or an id, while no such token was given', () => {
    const text = 'Envie assim: [Nome] - [CPF], [foto_1], phone_1, filter[cpf]=1';

    expect(hide(['oi']).say(text)).toBe(text);
  });

  it('holds masked data only in a verdict', () => {
    const { say } = hide([`cpf ${CPF}`], { format: { name: 'review', schema: {} } });

    expect(say('{"reason":"Citou [CPF_1] e [CPF_9]"}')).toBe(
      '{"reason":"Citou ***.***.***-25 e ***"}',
    );
  });

  function streamed(text, cuts) {
    const shown = [];
    const stream = restoreStream((piece) => shown.push(piece));
    const ends = [...cuts.map((cut) => cut % text.length).sort((a, b) => a - b), text.length];
    ends.forEach((end, index) => stream.add(text.slice(ends[index - 1] ?? 0, end)));
    stream.end();
    return shown.join('');
  }

  it('streams the same wherever its chunks are cut, and stops before a token that is unknown', () => {
    const text =
      'Seu CPF é [CPF_1]. Ou \\[CPF\\_1\\], {{cpf_1}} e _CPF_1_, ?d=CPF_1&e=%5BCPF_1%5D; 5% [veja] a < b. CPF_1';
    fc.assert(
      fc.property(fc.array(fc.nat(), { maxLength: 60 }), (cuts) => {
        expect(streamed(text, cuts)).toBe(say(text));
        expect('Olá, ').toContain(streamed('Olá, [CPF_12] e mais', cuts));
      }),
      { seed: 20270102, numRuns: 300 },
    );
  });
});

describe("a call's argument", () => {
  const said = [
    'cpf 52998224725, nasci em 12 de março de 1985, cel (11) 98765-4321',
    `e ${OTHER_CPF}, senha: A"b\\c@12`,
  ];

  it.each([
    ['[CPF_2]', {}, OTHER_CPF],
    ['[CPF_2]', { pattern: '^\\d{11}$' }, '17563659200'],
    ['[CPF_2]', { description: 'CPF, somente números' }, '17563659200'],
    ['[CPF_2]', { pattern: '^\\d{11}$', description: 'Vem como 000.000.000-00' }, '17563659200'],
    ['[CPF_2]', { description: 'Sem pontuação, e não 000.000.000-00' }, '17563659200'],
    ['[CPF_2]', { maxLength: 11 }, '17563659200'],
    ['[CPF_2]', { type: 'integer' }, 17563659200],
    ['[CPF_1]', { pattern: '^\\d{3}\\.\\d{3}\\.\\d{3}-\\d{2}$' }, CPF],
    ['Titular: [CPF_2]', { description: 'somente números' }, `Titular: ${OTHER_CPF}`],
    ['[BIRTH_DATE_1]', { format: 'date' }, '1985-03-12'],
    ['[BIRTH_DATE_1]', { description: 'No formato DD/MM/AAAA' }, '12/03/1985'],
    ['[PHONE_1]', { pattern: '^\\d{10,11}$' }, '11987654321'],
    ['[PHONE_1]', { pattern: '^\\+\\d+$' }, '+5511987654321'],
    ['[PASSWORD_1]', { pattern: '.+' }, 'A"b\\c@12'],
  ])('%s is spelled as %j asks', (token, schema, expected) => {
    const parameters = { properties: { pessoas: { items: { properties: { dado: schema } } } } };
    const { call } = hide(said, {
      kinds: EVERYTHING,
      tools: [{ name: 'f', description: '', parameters }],
    });

    expect(JSON.parse(call({ pessoas: [{ dado: token }] }).arguments)).toEqual({
      pessoas: [{ dado: expected }],
    });
  });
});
