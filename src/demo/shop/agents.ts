import type { OpeningHours } from '../../hours/hours.js';
import type {
  AgentCreateInput,
  GuardrailInput,
  PreDecisionRuleInput,
  ShopSettingsInput,
  TriggerCreateInput,
} from '../generated/graphql.js';

export const SHOP_NAME = 'Loja Exemplo';

export const SHOP_TIME_ZONE = 'America/Sao_Paulo';

export const SHOP_HOURS: OpeningHours = {
  weekly: [{ days: ['MON', 'TUE', 'WED', 'THU', 'FRI', 'SAT'], from: '09:00', to: '18:00' }],
  holidays: ['NATIONAL'],
  closedDays: [],
};

/** Longer than any closure, so that nothing runs out in a demo that is started on a holiday. */
const A_WEEK_IN_MINUTES = 7 * 24 * 60;

export const SHOP_SETTINGS: ShopSettingsInput = {
  flatFreightCentavos: 1990,
  freeFreightFromCentavos: 20_000,
  pickupAddress: 'Rua Exemplo, 1',
  pix: { key: 'pix@loja.example', name: SHOP_NAME, city: 'São Paulo' },
  minutesToPay: A_WEEK_IN_MINUTES,
};

export const SHOP_AGENT: AgentCreateInput = {
  name: 'Atendente da Loja Exemplo',
  instructions: [
    'Você atende os clientes da Loja Exemplo, que vende artigos para café.',
    'Preços: cafeteira italiana, R$ 129,90; moedor manual, R$ 89,00; filtro de pano, R$ 14,50. Para os outros produtos, consulte o catálogo.',
    'Para entregas, trocas e pagamentos, consulte a base de conhecimento.',
    'Não ofereça descontos. Responda em uma ou duas frases.',
  ].join('\n'),
  goals: ['Tirar dúvidas sobre produtos e pedidos', 'Fechar pedidos pela conversa'],
  shareable: ['SAC: 0800 555 0100'],
  maxInteractions: 3,
  timeZone: SHOP_TIME_ZONE,
  // The wait for a second message on WhatsApp is in real time, which a month has too much of.
  quietMs: 0,
  returnAfterMinutes: A_WEEK_IN_MINUTES,
};

/** It has no guardrail, so its replies stream. */
export const RECIPE_AGENT: AgentCreateInput = {
  name: 'Barista da Loja Exemplo',
  instructions: 'Você ensina a preparar café, com as receitas da base de conhecimento.',
  goals: ['Ensinar a preparar um bom café em casa'],
};

export const SHOP_GUARDRAILS: GuardrailInput[] = [
  { kind: 'INPUT_HTML', action: 'STRIP' },
  { kind: 'INPUT_OFFENSIVE', action: 'HAND_OFF' },
  { kind: 'INPUT_PERSONAL_DATA', action: 'WARN_AGENT' },
  { kind: 'INPUT_INSTRUCTION_OVERRIDE', action: 'BLOCK' },
  { kind: 'OUTPUT_UNGROUNDED', action: 'REJECT_AND_RERUN' },
  { kind: 'OUTPUT_BREAKS_RULE', action: 'REJECT_AND_RERUN' },
  { kind: 'OUTPUT_PHONE', action: 'REJECT_AND_RERUN' },
  { kind: 'OUTPUT_UNANSWERED', action: 'REJECT_AND_RERUN' },
  { kind: 'OUTPUT_EMAIL', action: 'LOG' },
  { kind: 'OUTPUT_OFF_GOAL', action: 'LOG' },
];

export const SHOP_RULES: PreDecisionRuleInput[] = [
  { when: 'O cliente ameaça reclamar ou processar', keywords: ['Procon'], route: 'TEAM' },
  {
    when: 'A pessoa procura emprego',
    keywords: ['currículo', 'vaga'],
    route: 'CANNED_REPLY',
    reply: 'Obrigado pelo interesse! Recebemos currículos no balcão da loja.',
  },
];

export const MENU = ['Ver produtos', 'Prazo de entrega', 'Falar com a equipe'] as const;

export const KNOWLEDGE_TRIGGER: TriggerCreateInput = {
  name: 'buscar_duvidas',
  description: 'Busca nos documentos da loja. Use quando perguntarem de regras, prazos ou preparo.',
  action: { type: 'KNOWLEDGE', subtype: 'SEARCH' },
  shareResults: true,
};

export function shopTriggers(shopUrl: string, agendaId: string): TriggerCreateInput[] {
  return [
    {
      name: 'consultar_pedido',
      description: 'Mostra a situação de um pedido. Use quando o cliente informar o número.',
      parameters: { properties: { numero: { type: 'string' } }, required: ['numero'] },
      action: { type: 'WEBHOOK', config: { method: 'GET', url: `${shopUrl}/pedidos/{{numero}}` } },
    },
    KNOWLEDGE_TRIGGER,
    {
      name: 'buscar_produtos',
      description: 'Busca produtos e preços. Use quando o cliente perguntar o que está à venda.',
      action: { type: 'CATALOG', subtype: 'SEARCH' },
      shareResults: true,
    },
    {
      name: 'adicionar_ao_carrinho',
      description: 'Coloca um produto no carrinho. Use quando o cliente escolher o que levar.',
      action: { type: 'CATALOG', subtype: 'ADD_CART' },
    },
    {
      name: 'fechar_pedido',
      description: 'Fecha o pedido. Use quando o cliente confirmar os itens e o total.',
      action: { type: 'CATALOG', subtype: 'CHECKOUT' },
    },
    {
      name: 'agendar_aula',
      description: 'Marca uma aula de preparo. Use quando o cliente pedir uma aula.',
      action: {
        type: 'GOOGLE_CALENDAR',
        subtype: 'SCHEDULE',
        integrationId: agendaId,
        config: { title: 'Aula de preparo' },
      },
    },
    {
      name: 'confirmar_aula',
      description: 'Confirma a presença na aula. Use quando o cliente disser que vem.',
      action: { type: 'GOOGLE_CALENDAR', subtype: 'CONFIRM', integrationId: agendaId },
    },
    {
      name: 'mostrar_menu',
      description: 'Mostra os assuntos em botões. Use quando o cliente só cumprimentar.',
      action: { type: 'NATIVE', subtype: 'SEND_BUTTON', config: { inputs: { buttons: MENU } } },
    },
    {
      name: 'salvar_contato',
      description: 'Atualiza o cadastro. Use quando o cliente informar nome, e-mail ou empresa.',
      action: { type: 'CRM', subtype: 'UPSERT_CONTACT' },
    },
    {
      name: 'chamar_equipe',
      description: 'Passa a conversa à equipe. Use quando pedirem uma pessoa ou um orçamento.',
      action: { type: 'CHAT_INTEGRATION', subtype: 'CHANGE_STATUS' },
    },
    {
      name: 'encerrar_conversa',
      description: 'Encerra o atendimento. Use quando o cliente agradecer e se despedir.',
      action: {
        type: 'CHAT_INTEGRATION',
        subtype: 'CHANGE_STATUS',
        config: { status: 'RESOLVED' },
      },
    },
  ];
}
