import { expect, it } from 'vitest';
import { findAnsweredSecrets } from '../../src/conversations/messages/answered-secrets.js';

const agent = (text) => ({ author: 'AGENT', text });
const contact = (text) => ({ author: 'CONTACT', text });

function secretsIn(before, text) {
  const found = findAnsweredSecrets([...before, contact(text)], [text]);
  return [...new Set(found.map(({ type, value }) => `${type} ${value}`))];
}

it.each([
  [[agent('Qual a sua senha?')], 'Sol2024', 'PASSWORD Sol2024'],
  [[agent('Pode me informar a senha do portal, por favor? 😊')], 'é Ação#77', 'PASSWORD Ação#77'],
  [[agent('Certo. Digite sua senha. Fico no aguardo!')], '884213', 'PASSWORD 884213'],
  [[agent('Preciso do código de segurança do cartão.')], '737', 'CVV 737'],
  [[agent('Qual a senha?'), contact('peraí')], 'Sol2024', 'PASSWORD Sol2024'],
  [[agent('Olá!'), contact('minha senha é')], 'Sol2024', 'PASSWORD Sol2024'],
  [[agent('Sem problemas, me informe a senha.')], 'Sol2024', 'PASSWORD Sol2024'],
  [[agent('Não consegui entrar, qual a sua senha?')], 'Sol2024', 'PASSWORD Sol2024'],
  [[agent('Anotado. E o CVV?')], '737', 'CVV 737'],
  [[agent('Qual o código de segurança de 3 dígitos?')], '737', 'CVV 737'],
  [[agent('Informe seu CPF e senha')], '52998224725 Sol@2024', 'PASSWORD Sol@2024'],
  [
    [agent('Qual a senha?'), contact('********'), contact('e o pedido que fiz ontem?')],
    'Sol2024\ne o pedido que fiz ontem?',
    'PASSWORD Sol2024',
  ],
  [[contact('segue o cvv')], '737', 'CVV 737'],
])('after %j, %s is a secret', (before, text, secret) => {
  expect(secretsIn(before, text)).toEqual([secret]);
});

it.each([
  [[], 'Sol2024'],
  [[agent('Qual o número do pedido?')], '884213'],
  [[agent('Qual o número do pedido? Não envie sua senha.')], '884213'],
  [[agent('Informe o número do pedido, nunca a sua senha.')], '884213'],
  [[agent('Qual o seu telefone para recuperar a senha?')], '11987654321'],
  [[agent('Informe sua matrícula para redefinir a senha.')], '20231234'],
  [[contact('esqueci minha senha, minha matrícula é')], '20231234'],
  [[agent('Vou enviar a senha. Qual o número do contrato?')], '884213'],
  [[agent('Vou enviar a senha.')], '884213'],
  [[agent('Qual a sua senha?'), contact('********'), contact('meu pedido é')], '884213'],
  [[agent('Qual a senha da guia?')], '884213'],
  [[agent('Sua senha foi trocada.')], '884213'],
  [[agent('Qual a sua senha?'), agent('Melhor: qual o número do pedido?')], '884213'],
  [[agent('Informe seu CPF e sua senha.')], '52998224725'],
  [[agent('Qual a sua senha?')], 'atendente'],
  [[agent('Qual a sua senha?')], '[Imagem]'],
  [[agent('Qual o pedido?'), contact('esqueci minha senha')], '884213'],
])('after %j, %s stays', (before, text) => {
  expect(secretsIn(before, text)).toEqual([]);
});
