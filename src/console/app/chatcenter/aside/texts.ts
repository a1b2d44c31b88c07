import { defineTexts } from '../../i18n/define-texts.js';

export const useTexts = defineTexts({
  details: ['Detalhes', 'Details'],
  copilot: ['Copiloto', 'Copilot'],
  why: ['Por que passou para a equipe', 'Why it came to the team'],
  writes: ['O que o agente já fez', 'What the agent has done'],
  followUp: ['Próxima retomada', 'Next follow-up'],
  asTest: ['Usar como teste do agente', 'Use as a test of the agent'],
  summary: ['Resumo', 'Summary'],
  summarize: ['Resumir', 'Summarise'],
  summarizeAgain: ['Resumir de novo', 'Summarise again'],
  coversAll: [
    (to: string) => `Cobre toda a conversa até ${to}.`,
    (to: string) => `Covers the whole conversation up to ${to}.`,
  ],
  coversLatest: [
    (count: string, total: string, from: string, to: string) =>
      `Cobre só as últimas ${count} de ${total} mensagens, de ${from} a ${to}.`,
    (count: string, total: string, from: string, to: string) =>
      `Covers only the last ${count} of ${total} messages, from ${from} to ${to}.`,
  ],
  tags: ['Etiquetas', 'Tags'],
  addTag: ['Adicionar etiqueta', 'Add a tag'],
  removeTag: [
    (tag: string) => `Remover a etiqueta ${tag}`,
    (tag: string) => `Remove the tag ${tag}`,
  ],
  contact: ['Contato', 'Contact'],
  company: ['Empresa', 'Company'],
  unknownContact: ['O contato ainda não disse quem é.', 'The contact has not said who they are.'],
  conversation: ['Conversa', 'Conversation'],
  channel: ['Canal', 'Channel'],
  started: ['Início', 'Started'],
  ad: ['Anúncio', 'Ad'],
  window: ['Janela até', 'Window until'],
  ask: ['Pergunte ao copiloto', 'Ask the copilot'],
  copilotHint: [
    'O agente lê as mensagens recentes desta conversa e responde só para você. O contato não vê nada.',
    'The agent reads the recent messages of this conversation and answers you alone. The contact sees nothing.',
  ],
  suggest: ['Sugira uma resposta para o contato.', 'Suggest a reply to the contact.'],
  whatIsOpen: ['O que falta resolver?', 'What is still open?'],
  use: ['Usar como resposta', 'Use as the reply'],
  you: ['Você', 'You'],
});
