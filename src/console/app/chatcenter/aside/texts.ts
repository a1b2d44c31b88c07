import { defineTexts } from '../../i18n/define-texts.js';

export const useTexts = defineTexts({
  details: ['Detalhes', 'Details'],
  copilot: ['Copiloto', 'Copilot'],
  why: ['Por que passou para a equipe', 'Why it came to the team'],
  writes: ['O que o agente já fez', 'What the agent has done'],
  summary: ['Resumo', 'Summary'],
  summarize: ['Resumir', 'Summarise'],
  summarizeAgain: ['Resumir de novo', 'Summarise again'],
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
    'O agente lê esta conversa e responde só para você. O contato não vê nada.',
    'The agent reads this conversation and answers you alone. The contact sees nothing.',
  ],
  suggest: ['Sugira uma resposta para o contato.', 'Suggest a reply to the contact.'],
  whatIsOpen: ['O que falta resolver?', 'What is still open?'],
  use: ['Usar como resposta', 'Use as the reply'],
  you: ['Você', 'You'],
});
