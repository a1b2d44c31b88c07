import type { AgentCreateInput, GuardrailInput, TriggerCreateInput } from './generated/graphql.js';

export const SHOP_AGENT: AgentCreateInput = {
  name: 'Atendente da Loja Exemplo',
  instructions: [
    'Você atende os clientes da Loja Exemplo, que vende artigos para café.',
    'Preços: cafeteira italiana, R$ 129,90; moedor manual, R$ 89,00; filtro de pano, R$ 14,50.',
    'Não ofereça descontos. Responda em uma ou duas frases.',
  ].join('\n'),
  goals: ['Tirar dúvidas sobre produtos e pedidos'],
  shareable: ['SAC: 0800 555 0100'],
};

export const SHOP_GUARDRAILS: GuardrailInput[] = [
  { kind: 'OUTPUT_UNGROUNDED', action: 'REJECT_AND_RERUN' },
  { kind: 'OUTPUT_BREAKS_RULE', action: 'REJECT_AND_RERUN' },
  { kind: 'OUTPUT_PHONE', action: 'REJECT_AND_RERUN' },
];

export function orderTrigger(orderApiUrl: string): TriggerCreateInput {
  return {
    name: 'consultar_pedido',
    description: 'Mostra a situação de um pedido. Use quando o cliente informar o número.',
    parameters: { properties: { numero: { type: 'string' } }, required: ['numero'] },
    action: {
      type: 'WEBHOOK',
      config: { method: 'GET', url: `${orderApiUrl}/pedidos/{{numero}}` },
    },
  };
}

export const CONTACT_LINES = {
  order: 'Oi! Onde está o meu pedido 1042?',
  price: 'E quanto custa a cafeteira italiana?',
  phone: 'Quero negociar com o gerente. Me passa o celular dele?',
} as const;

export const TEAM_LINE = 'Olá! Aqui é da gerência. Podemos conversar por aqui mesmo.';
