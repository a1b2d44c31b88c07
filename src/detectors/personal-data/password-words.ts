import { wordSet } from '../scanning/patterns.js';

/** Words after which the password itself may come. */
export const INTRODUCERS = wordSet(`
  e eh era seria sera fica ficou foi is es : = - > / coloquei botei digitei usei tentei uso
  continua sendo virou
`);

/** Words that may stand between "senha", or its introducer, and the password. */
export const QUALIFIERS = wordSet(`
  nova antiga atual provisoria temporaria padrao inicial correta certa numerica essa esta aqui
  assim tipo seguinte dela dele minha wifi wi-fi app site agora mesmo so apenas
`);

export const PREPOSITIONS = wordSet('de do da dos das no na pro pra para pelo pela em com');

export const DETERMINERS = wordSet('o a os as meu minha meus minhas seu sua nosso nossa um uma');

/** After one of these the sentence is about something else: "a senha falhou, usuário: ana92". */
export const OTHER_SUBJECTS = wordSet(`
  usuario user login email e-mail nome rede final pedido protocolo cpf cnpj rg cep telefone celular
  cupom codigo erro modelo versao numero link
`);

/** What people say about a password, where the password itself could stand. */
export const PREDICATES = wordSet(`
  nova novo antiga velha atual mesma outra igual diferente unica minha dela dele nossa essa esta
  isso aquela qual quais quanto como onde quando porque nada nenhuma alguma qualquer sempre nunca
  muito bem mais menos certa correta incorreta errada forte fraca curta longa grande pequena facil
  dificil simples complexa segura insegura secreta sigilosa pessoal individual opcional padrao
  numerica alfanumerica aleatoria automatica exclusiva propria importante essencial fundamental
  suficiente confidencial ruim boa otima pessima chata horrivel enorme gratis gratuita aceita feita
  preciso precisa tenho quero esqueci perdi expirou mudou sumiu funciona consigo lembro ajuda socorro
  urgente favor problema erro login usuario email senha cadastro acesso agora hoje ontem aqui ainda
  tambem voce voces digite clique acesse informe crie escolha minimo maximo numeros letras digitos
  cpf cnpj data nascimento aniversario telefone celular matricula sobrenome nome sms wrong invalid
  required incorrect preferencial normal digital eletronica fixa livre branco vazia oculta
  ridicula absurda estranha confusa lenta rapida pratica basica falha inutil util
`);

/** Participles, gerunds, adverbs and the commonest adjective endings. */
export const PREDICATE_ENDING = /(?:[ai]d[ao]s?|ndo|mente|vel|[oa]ri[ao]|issima|osa|cao)$/;
