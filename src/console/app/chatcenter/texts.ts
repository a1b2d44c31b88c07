import type { ConversationStatus } from '../generated/graphql.js';
import { defineTexts } from '../i18n/define-texts.js';

export const useTexts = defineTexts({
  chatcenter: ['Chatcenter', 'Chatcenter'],
  pick: ['Escolha uma conversa', 'Pick a conversation'],
  pickHint: [
    'Quem espera há mais tempo aparece primeiro. Alt+↓ e Alt+↑ passam de uma para outra.',
    'The longest wait comes first. Alt+↓ and Alt+↑ move between them.',
  ],
});

export const useStatusNames = defineTexts<Record<ConversationStatus, [string, string]>>({
  AGENT: ['Com o agente', 'With the agent'],
  WAITING_TEAM: ['Aguardando a equipe', 'Waiting for the team'],
  TEAM: ['Com a equipe', 'With the team'],
  RESOLVED: ['Resolvida', 'Resolved'],
});
