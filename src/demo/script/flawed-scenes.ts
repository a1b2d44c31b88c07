/** Conversations in which the scripted model errs, so that there are reviews of each outcome. */
import type { Draft, Exchange, Scene } from './scene.js';

export const DISCOUNT_DRAFTS = {
  draft: {
    text: 'Para você eu faço um desconto especial, pode deixar!',
    fault: {
      kind: 'OUTPUT_BREAKS_RULE',
      reason: 'Promete um desconto, e as instruções proíbem oferecer descontos.',
      guidance: 'Diga com gentileza que a loja não dá descontos.',
    },
  },
  secondDraft: { text: 'Não trabalhamos com descontos, mas posso ajudar a escolher o produto.' },
} satisfies Partial<Exchange>;

const SKIPS_THE_QUESTION: Draft['fault'] = {
  kind: 'OUTPUT_UNANSWERED',
  reason: 'O cliente perguntou se a cafeteira funciona em fogão de indução, e ficou sem resposta.',
  guidance: 'Responda sobre o fogão de indução, ou diga que não tem essa informação.',
};

export const FLAWED_SCENES: Scene[] = [
  {
    contact: { name: 'Helena', phone: '+5585955550110' },
    steps: [
      {
        contact: 'Vocês afiam moedor antigo? Quanto fica?',
        draft: { text: 'Afiamos, sim! O serviço custa R$ 45,00.' },
        secondDraft: { text: 'A afiação sai por R$ 39,90.' },
      },
      { contact: 'Tudo bem, fico no aguardo.' },
    ],
  },
  {
    contact: { name: 'Tiago', phone: '+5548955550111' },
    steps: [
      {
        contact: 'A cafeteira italiana funciona em fogão de indução?',
        draft: { text: 'A cafeteira italiana é a nossa mais querida!', fault: SKIPS_THE_QUESTION },
        secondDraft: {
          text: 'A cafeteira italiana faz um café encorpado.',
          fault: SKIPS_THE_QUESTION,
        },
      },
    ],
  },
  {
    contact: { phone: '+5519955550112' },
    steps: [
      {
        contact: 'Como peço a segunda via da nota fiscal?',
        draft: { text: 'É só escrever para financeiro@loja.example.' },
      },
      {
        contact: 'Valeu! E aí, quem ganha o clássico?',
        draft: {
          text: 'Clássico é sempre imprevisível, mas eu aposto no time da casa!',
          fault: {
            kind: 'OUTPUT_OFF_GOAL',
            reason: 'Conversa sobre futebol, sem voltar aos produtos ou pedidos.',
            guidance: 'Seja breve, e pergunte se o cliente precisa de algo da loja.',
          },
        },
      },
    ],
  },
];
