/** What contacts came for in the shop's past month. Each of these is played several times. */
import { DateTime } from 'luxon';
import { isClosedDay } from '../../hours/opening.js';
import { SHOP_HOURS, SHOP_TIME_ZONE } from '../shop/agents.js';
import { DISCOUNT_DRAFTS } from './flawed-scenes.js';
import type { Call, Exchange, TeamLine } from './scene.js';

export interface PastVisit {
  /** How many of these there are in a round of all the visits. */
  count: number;
  withAgent: Exchange[];
  /** What follows a handoff, until the team resolves the conversation. */
  withTeam?: (TeamLine | { contact: string })[];
  /** A second visit, some days later. */
  comesBackFor?: Exchange[];
  tag?: string;
  isAboutRecipes?: boolean;
}

/** What the owner adds to the instructions in the middle of the month. */
export const COURIER_RULE = 'Não fazemos entrega por motoboy: ofereça a retirada na loja.';

/** Turned on in the same version. */
export const RATING_QUESTION = 'Como foi o seu atendimento?';

function looksUp(contact: string, query: string): Exchange {
  return { contact, calls: [['buscar_duvidas', { query }]] };
}

function searches(contact: string, query: string): Exchange {
  return { contact, calls: [['buscar_produtos', { query }]] };
}

function callsTeam(contact: string, reason: string, text: string): Exchange {
  return { contact, calls: [['chamar_equipe', { reason }]], draft: { text } };
}

function thanks(contact: string, text: string): Exchange {
  return { contact, calls: [['encerrar_conversa', {}]], draft: { text } };
}

function adds(contact: string, total: string, items: Record<string, number>): Exchange {
  const calls = Object.entries(items).map(([product, quantity]): Call => [
    'adicionar_ao_carrinho',
    { product, quantity },
  ]);
  const text = `Está no carrinho, que soma *R$ ${total}*. Você retira na loja ou prefere receber?`;
  return { contact, calls, draft: { text } };
}

const THANKS = thanks('Era só isso, agradeço!', 'Por nada! Quando precisar, é só chamar.');
const GOT_IT = thanks('Entendi, valeu!', 'Eu que agradeço. Bom café!');

const PICKS_UP: Exchange = {
  contact: 'Eu retiro na loja, pode fechar.',
  calls: [['fechar_pedido', { delivery: 'pickup' }]],
  draft: { text: 'Pedido fechado! Assim que o Pix cair, separamos tudo no balcão.' },
};
const HAS_IT_SHIPPED: Exchange = {
  contact: 'Prefiro receber: Rua Exemplo, 100, CEP 01001-000.',
  calls: [
    ['fechar_pedido', { delivery: 'shipping', cep: '01001-000', address: 'Rua Exemplo, 100' }],
  ],
  draft: { text: 'Pedido fechado! Assim que o Pix cair, ele segue pelos Correios.' },
};

const QUESTIONS: PastVisit[] = [
  {
    count: 2,
    withAgent: [looksUp('Em quantos dias chega aqui?', 'Qual é o prazo de entrega?'), THANKS],
  },
  { count: 3, withAgent: [looksUp('Oi! Quanto fica o frete?', 'Quanto custa o frete?')] },
  {
    count: 2,
    withAgent: [looksUp('Vocês aceitam cartão?', 'Quais são as formas de pagamento?'), GOT_IT],
  },
  {
    count: 2,
    withAgent: [looksUp('Até que horas a loja abre?', 'Qual é o horário de funcionamento?')],
  },
  { count: 3, withAgent: [searches('Quais cafeteiras vocês têm?', 'cafeteira')] },
  { count: 2, withAgent: [searches('Tem chaleira com termômetro?', 'chaleira'), GOT_IT] },
  {
    count: 2,
    withAgent: [
      {
        contact: 'Olá, queria saber do pedido 1042.',
        calls: [['consultar_pedido', { numero: '1042' }]],
      },
      THANKS,
    ],
  },
  { count: 1, withAgent: [{ contact: 'Tem vaga para barista aí?' }] },
  {
    count: 2,
    isAboutRecipes: true,
    withAgent: [
      looksUp('Como uso a cafeteira italiana?', 'Como preparar café na cafeteira italiana?'),
    ],
  },
  {
    count: 1,
    isAboutRecipes: true,
    withAgent: [looksUp('Posso guardar o café na geladeira?', 'Como guardar o café?')],
  },
];

const SALES: PastVisit[] = [
  {
    count: 3,
    withAgent: [adds('Quero dois pacotes do Cerrado.', '76,00', { 'GRA-01': 2 }), PICKS_UP],
  },
  {
    count: 2,
    withAgent: [
      adds('Vou querer a cafeteira italiana e um Mantiqueira.', '175,90', {
        'CAF-01': 1,
        'GRA-02': 1,
      }),
      HAS_IT_SHIPPED,
    ],
  },
  {
    count: 1,
    withAgent: [
      searches('Vocês têm moedor elétrico?', 'moedor'),
      adds('Vou levar o elétrico.', '279,00', { 'MOE-02': 1 }),
      HAS_IT_SHIPPED,
    ],
  },
  {
    count: 1,
    withAgent: [adds('Separa um moedor manual para mim?', '89,00', { 'MOE-01': 1 }), PICKS_UP],
  },
];

/** The hour varies with the minute of the request, so that two people seldom ask for the same. */
function classInAFewDays(): { dateTime: string } {
  const now = DateTime.now().setZone(SHOP_TIME_ZONE);
  let day = now.plus({ days: 4 });
  while (isClosedDay({ hours: SHOP_HOURS }, day.toFormat('yyyy-MM-dd')))
    day = day.plus({ days: 1 });
  return { dateTime: day.set({ hour: 10 + (now.minute % 7) }).toFormat("yyyy-MM-dd'T'HH:00") };
}

const CLASSES: PastVisit[] = [
  {
    count: 4,
    withAgent: [
      {
        contact: 'Quero marcar uma aula de preparo. Qualquer horário serve.',
        calls: [['agendar_aula', classInAFewDays]],
      },
    ],
    comesBackFor: [
      { contact: 'Pode confirmar a minha aula, eu vou!', calls: [['confirmar_aula', {}]] },
    ],
  },
];

const MISTAKES: PastVisit[] = [
  { count: 1, withAgent: [{ contact: 'Tem cupom de primeira compra?', ...DISCOUNT_DRAFTS }] },
  {
    count: 1,
    withAgent: [
      {
        contact: 'Qual o valor do filtro de pano?',
        draft: { text: 'O filtro de pano custa R$ 12,35.' },
        secondDraft: { text: 'O filtro de pano custa R$ 14,50.' },
      },
      GOT_IT,
    ],
  },
  {
    count: 2,
    withAgent: [
      {
        contact: 'Vocês entregam hoje por motoboy? Quanto fica?',
        draft: { text: 'Entregamos, sim! O motoboy custa R$ 17,35.' },
        secondDraft: { text: 'A entrega no mesmo dia sai por R$ 23,65.' },
        mended: {
          by: 'motoboy',
          draft: { text: 'Não temos motoboy, mas você pode retirar na loja.' },
        },
      },
    ],
    withTeam: [{ team: 'Olá! Não temos motoboy, mas dá para retirar aqui no balcão.' }],
  },
];

const HANDOFFS: PastVisit[] = [
  {
    count: 2,
    withAgent: [
      callsTeam(
        'Meu moedor veio com a manivela solta.',
        'O produto chegou com defeito.',
        'Sinto muito! Já chamei a equipe para cuidar da troca.',
      ),
    ],
    withTeam: [
      { team: 'Olá! Vamos trocar, sem custo. Prefere trazer na loja ou mandar pelos Correios?' },
      { contact: 'Levo na loja amanhã.' },
      { team: 'Combinado. Deixo um novo separado no seu nome.' },
      { note: 'Moedor novo separado atrás do balcão. O com defeito volta para o fornecedor.' },
    ],
    tag: 'Troca',
  },
  {
    count: 1,
    withAgent: [
      callsTeam(
        'Vocês fazem cestas de café para empresas?',
        'Pede um orçamento de cestas para empresa.',
        'Orçamentos são com a nossa equipe, e já passei o seu pedido para ela.',
      ),
    ],
    withTeam: [
      { team: 'Fazemos, sim! São a partir de dez cestas, com café, filtro e caneca.' },
      { contact: 'Ótimo, vou ver com o pessoal e retorno.' },
    ],
    tag: 'Atacado',
  },
  {
    count: 2,
    withAgent: [
      callsTeam(
        'Preciso mudar o endereço da entrega. Tem alguém aí?',
        'Quer mudar o endereço de um pedido.',
        'Vou chamar a equipe para mudar o endereço.',
      ),
    ],
    withTeam: [
      { team: 'Olá! O pedido ainda não saiu. Qual é o endereço novo?' },
      { contact: 'Avenida Exemplo, 200.' },
      { note: 'Trocar a etiqueta antes da coleta de hoje.' },
      { passTo: 'dispatcher' },
      { team: 'Pronto, já alterei.' },
    ],
  },
  {
    count: 1,
    withAgent: [{ contact: 'Minha encomenda está atrasada. Vou ter que ir ao Procon?' }],
    withTeam: [
      { team: 'Desculpe pelo atraso! Falei com os Correios, e ela sai para entrega amanhã.' },
      { contact: 'Tá certo, vou aguardar.' },
    ],
    tag: 'Atraso',
  },
  {
    count: 1,
    withAgent: [{ contact: 'Que merda, mandaram o café errado de novo!' }],
    withTeam: [{ team: 'Você tem razão, e peço desculpas. O café certo sai hoje, sem custo.' }],
    tag: 'Troca',
  },
];

export const PAST_VISITS = [...QUESTIONS, ...SALES, ...CLASSES, ...MISTAKES, ...HANDOFFS];
