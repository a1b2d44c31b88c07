import { expect, it } from 'vitest';
import { wishIn } from '../../src/channels/chats/stop-words.js';
import { nextDaytime } from '../../src/platform/time/daytime.js';
import { readTypedPhone } from '../../src/detectors/phones/typed-phone.js';

it.each([
  [
    '+5531988880002',
    [
      '(31) 98888-0002',
      '31 8888-0002',
      '553188880002',
      '+55 (31) 9 8888-0002',
      '031988880002',
      '31/98888.0002',
      '0055 31 98888 0002',
      '\u202a+55 31 98888\u20110002\u202c',
    ],
  ],
  ['+5555988880002', ['55 98888-0002', '5588880002', '+55 55 98888-0002']],
  ['+551130000001', ['(11) 3000-0001']],
  ['+351912345678', ['+351 912 345 678']],
  [
    null,
    [
      '98888-0002',
      '+55 98888-0002',
      '(20) 98888-0002',
      '0800 123 4567',
      '31 98888-00021',
      'abc',
      '',
      '+0123456789',
      '351912345678',
    ],
  ],
])('reads %s from a number as people type it', (phone, spellings) => {
  expect(spellings.map(readTypedPhone)).toEqual(spellings.map(() => phone));
});

it.each([
  [
    'STOP_WORD',
    [
      'PARAR',
      'Sair.',
      'pare, por favor 🙏',
      'stop',
      'quero sair',
      'PARAAAR!!!',
      'sair sair',
      'Bom dia, sair',
      '*SAIR*',
      'pare agora',
      'Sair. Não manda mais',
    ],
  ],
  [
    'STOP',
    [
      'Não quero mais receber mensagens',
      'me descadastre',
      'Parar promoções',
      'parem de me mandar mensagem!',
      'me tira dessa lista',
      'n quero mais receber msg de vcs',
      'ñ quero receber mais essas mensagens obg',
      'para de mandar msg',
      'Favor não enviar mais mensagens',
      'Oi, boa tarde! Pode parar de me mandar mensagem?',
      'dá pra parar de ficar mandando propaganda?',
      'gostaria de não receber mais mensagens',
      'não me manda mensagem mais',
      'não precisa mandar lembrete',
      'Por favor, retirem meu número da lista de transmissão',
      'como faço pra sair da lista?',
      'chega de mensagens',
      'para com essas mensagens',
      'não entrem mais em contato',
    ],
  ],
  [
    'STOP and more',
    [
      'Não vou poder ir. Não me mandem mais mensagens',
      'nao conheco voces parem de me mandar mensagem',
      'já falei que não quero receber mensagens',
      'cancela a consulta e não me mande mais lembretes',
    ],
  ],
  [
    'VAGUE_STOP',
    [
      'não quero mais receber',
      'não me mande mais nada',
      'pode parar',
      'me deixa em paz',
      'para com isso',
      'apaga meu número',
    ],
  ],
  ['VAGUE_STOP and more', ['Número errado, não manda mais']],
  ['RESUME', ['VOLTAR', 'quero voltar a receber os lembretes']],
  [
    'nothing',
    [
      'vou sair do trabalho às 18h',
      'cancelar',
      'não quero mais',
      'não quero mais nada',
      'posso parar o remédio',
      'pode parar o remédio?',
      'parar?',
      'sair 15',
      'para',
      'vou voltar amanhã',
      '',
      'vou almoçar, sair, e já chego',
      'a dor não quer parar',
      'não parem de mandar mensagem',
      'não quero parar de receber os lembretes',
      'vou parar de mandar mensagem',
      'meu celular para de receber mensagens',
      'não estou recebendo as mensagens',
      'não quero receber mensagens à noite',
      'não quero receber promoções, só os lembretes',
      'não quero mais a promoção',
      'me tira da lista de espera',
      'pode parar na frente da clínica',
      'não manda',
      'quero sair do plano',
      'para mensagens',
      'não me mandaram mensagem',
      'vocês não mandam mais lembrete?',
      'o sistema não manda mensagem',
      'não manda mais lembrete?',
      'Não mandem mais nada, só a pizza',
    ],
  ],
])('takes these messages for %s', (wish, texts) => {
  const read = (text) => {
    const { kind = 'nothing', hasMore } = wishIn(text) ?? {};
    return hasMore ? `${kind} and more` : kind;
  };
  expect(texts.filter((text) => read(text) !== wish)).toEqual([]);
});

it.each([
  ['2027-03-01T07:59:00-04:00', '2027-03-01T08:00:00-04:00'],
  ['2027-03-01T19:59:00-04:00', '2027-03-01T19:59:00-04:00'],
  ['2027-12-31T20:00:00-04:00', '2028-01-01T08:00:00-04:00'],
])('what is due at %s in Manaus goes at %s', (due, goes) => {
  expect(nextDaytime(new Date(due), 'America/Manaus')).toEqual(new Date(goes));
});
