import type { MemberRole, Permission } from '../generated/graphql.js';
import { defineTexts } from '../i18n/define-texts.js';

type TextsOf<Enum extends string> = Record<Enum, [string, string]>;

export const useRoleNames = defineTexts<TextsOf<MemberRole>>({
  ATTENDANT: ['Atendente', 'Attendant'],
  MANAGER: ['Gerente', 'Manager'],
  OWNER: ['Proprietário', 'Owner'],
});

export const useRoleHints = defineTexts<TextsOf<MemberRole>>({
  ATTENDANT: [
    'Atende as conversas e edita os contatos.',
    'Works in conversations and edits contacts.',
  ],
  MANAGER: [
    'Também cuida dos agentes, do conhecimento e do catálogo.',
    'Also manages agents, knowledge and the catalog.',
  ],
  OWNER: [
    'Pode tudo, inclusive gerenciar membros, chaves, canais e integrações.',
    'May do everything, including members, keys, channels and integrations.',
  ],
});

export const usePermissionNames = defineTexts<TextsOf<Permission>>({
  CONVERSATIONS_READ: ['Ler conversas', 'Read conversations'],
  CONVERSATIONS_WRITE: ['Escrever em conversas', 'Write in conversations'],
  REVIEWS_REQUEST: ['Pedir revisões', 'Request reviews'],
  AGENTS_MANAGE: ['Gerenciar agentes', 'Manage agents'],
  INTEGRATIONS_MANAGE: ['Gerenciar integrações', 'Manage integrations'],
  WORKSPACE_MANAGE: ['Gerenciar o workspace', 'Manage the workspace'],
});

export const usePermissionHints = defineTexts<TextsOf<Permission>>({
  CONVERSATIONS_READ: [
    'Mensagens, contatos, pedidos, revisões e estatísticas.',
    'Messages, contacts, orders, reviews and statistics.',
  ],
  CONVERSATIONS_WRITE: [
    'Iniciar, responder, assumir e resolver.',
    'Start, answer, take over and resolve.',
  ],
  REVIEWS_REQUEST: [
    'Enviar as respostas de um agente externo para revisão.',
    "Have an external agent's replies reviewed.",
  ],
  AGENTS_MANAGE: [
    'Instruções, gatilhos, guardrails, conhecimento e catálogo.',
    'Instructions, triggers, guardrails, knowledge and the catalog.',
  ],
  INTEGRATIONS_MANAGE: [
    'Integrações, canais e as decisões dos guardrails.',
    "Integrations, channels and the guardrails' decisions.",
  ],
  WORKSPACE_MANAGE: [
    'Membros, chaves, consumo e auditoria.',
    'Members, keys, usage and the audit trail.',
  ],
});
