import type { AuditSubject } from '../../generated/graphql.js';
import { counted, defineTexts } from '../../i18n/define-texts.js';

export const useTexts = defineTexts({
  audit: ['Auditoria', 'Audit trail'],
  about: [
    'Quem mudou o quê na configuração, e quem exportou, editou ou excluiu dados de pessoas. Senhas, segredos e dados pessoais nunca são registrados.',
    'Who changed what in the setup, and who exported, edited or deleted people’s data. Passwords, secrets and personal data are never recorded.',
  ],
  subject: ['Assunto', 'Subject'],
  allSubjects: ['Todos os assuntos', 'All subjects'],
  none: ['Nenhum registro', 'No entries'],
  noneHint: ['Ninguém mudou nada neste assunto.', 'Nobody has changed anything on this subject.'],
  operator: ['Operador do servidor', 'Server operator'],
  inAgent: [(name: string) => `agente ${name}`, (name: string) => `agent ${name}`],
  invitation: ['Convite', 'Invitation'],
  contactList: ['Lista de contatos', 'Contact list'],
  preDecision: ['Pré-decisão', 'Pre-decision'],
  CREATED: ['Criação', 'Created'],
  UPDATED: ['Alteração', 'Changed'],
  DELETED: ['Exclusão', 'Deleted'],
  EXPORTED: ['Exportação', 'Exported'],
  fieldCount: [
    (count: number) => counted(count, 'campo'),
    (count: number) => counted(count, 'field'),
  ],
  before: ['Antes', 'Before'],
  after: ['Depois', 'After'],
  secret: ['Valor sigiloso, não registrado', 'A secret value, not recorded'],
  empty: ['vazio', 'empty'],
  yes: ['Sim', 'Yes'],
  no: ['Não', 'No'],
});

export const useSubjectNames = defineTexts<Record<AuditSubject, [string, string]>>({
  AGENT: ['Agente', 'Agent'],
  TRIGGER: ['Gatilho', 'Trigger'],
  GUARDRAIL: ['Guardrail', 'Guardrail'],
  DECISION: ['Decisão', 'Decision'],
  CHANNEL: ['Canal', 'Channel'],
  INTEGRATION: ['Integração', 'Integration'],
  CONTACT: ['Contato', 'Contact'],
  CONVERSATION: ['Conversa', 'Conversation'],
  SCENARIO: ['Cenário', 'Scenario'],
  MESSAGE: ['Mensagem', 'Message'],
  NOTE: ['Nota interna', 'Private note'],
  SAVED_REPLY: ['Resposta pronta', 'Saved reply'],
  MEMBER: ['Membro', 'Member'],
  API_KEY: ['Chave', 'Key'],
  APPROVAL: ['Solicitação de aprovação', 'Request for approval'],
  REMINDER_RULE: ['Regra de lembrete', 'Reminder rule'],
  EVENT_WEBHOOK: ['Webhook', 'Webhook'],
  WORKSPACE: ['Workspace', 'Workspace'],
});
