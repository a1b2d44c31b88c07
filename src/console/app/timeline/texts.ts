import type {
  AttentionReason,
  Author,
  DeliveryStatus,
  HandoffReason,
  MediaType,
  TriggerRunStatus,
} from '../generated/graphql.js';
import { counted, defineTexts } from '../i18n/define-texts.js';

export const useTexts = defineTexts({
  messages: ['Mensagens', 'Messages'],
  earlier: ['Mostrar anteriores', 'Show earlier'],
  today: ['Hoje', 'Today'],
  toLatest: ['Ir para a mais recente', 'Go to the latest'],
  newMessages: [
    (count: number) => counted(count, 'nova mensagem', 'novas mensagens'),
    (count: number) => counted(count, 'new message'),
  ],
  thinking: ['O agente está respondendo…', 'The agent is answering…'],
  team: ['Equipe', 'Team'],
  resend: ['Enviar de novo', 'Send again'],
  mayHaveArrived: [
    'Esta mensagem pode já ter chegado. O contato pode recebê-la duas vezes.',
    'This message may have arrived already. The contact may get it twice.',
  ],
  redact: ['Apagar mensagem', 'Redact message'],
  redacted: ['Mensagem apagada', 'Message redacted'],
  redactWarning: [
    'O texto e o arquivo somem do Crivo para sempre, também das revisões e da memória do agente. O que já chegou ao WhatsApp continua lá. Respostas que repetem o texto precisam ser apagadas uma a uma.',
    "Its text and file leave Crivo for good, reviews and the agent's memory included. What has reached WhatsApp stays there. Replies that repeat the text must be redacted one by one.",
  ],
  unverifiedQuote: [
    'Citação enviada pelo contato, que não está nesta conversa',
    'Quoted by the contact, and not in this conversation',
  ],
  unknownQuote: [
    'Em resposta a uma mensagem que não está disponível',
    'In reply to a message that is not available',
  ],
  contactReacted: ['Reação do contato', "The contact's reaction"],
  teamReacted: ['Reação da equipe', "The team's reaction"],
  send: ['Enviar', 'Send'],
  map: ['Abrir no mapa', 'Open in a map'],
  template: [(name: string) => `Modelo ${name}`, (name: string) => `Template ${name}`],
  picked: [(title: string) => `Escolheu: ${title}`, (title: string) => `Picked: ${title}`],
  transcript: ['Transcrição', 'Transcript'],
  download: ['Baixar', 'Download'],
  fetchingFile: ['Recebendo o arquivo…', 'Receiving the file…'],
  fileFailed: ['Não foi possível abrir o arquivo.', 'The file could not be opened.'],
  returned: ['A conversa voltou para o agente', 'The conversation returned to the agent'],
  returnedBy: [
    (name: string) => `A conversa voltou para o agente, devolvida por ${name}`,
    (name: string) => `${name} returned the conversation to the agent`,
  ],
  queuedOutOfHours: ['Entrou na fila, fora do horário', 'Joined the queue, out of hours'],
  handedOff: ['Passou para a equipe', 'Handed to the team'],
  taken: [
    (name: string) => `${name} assumiu a conversa`,
    (name: string) => `${name} took the conversation`,
  ],
  resolved: ['Conversa resolvida', 'Conversation resolved'],
  resolvedBy: [
    (name: string) => `Conversa resolvida por ${name}`,
    (name: string) => `Conversation resolved by ${name}`,
  ],
  passed: [
    (from: string, to: string) => `${from} passou a conversa para ${to}`,
    (from: string, to: string) => `${from} passed the conversation to ${to}`,
  ],
  tagAdded: [(tag: string) => `Etiqueta adicionada: ${tag}`, (tag: string) => `Tag added: ${tag}`],
  tagRemoved: [
    (tag: string) => `Etiqueta removida: ${tag}`,
    (tag: string) => `Tag removed: ${tag}`,
  ],
  withheld: ['Resposta revisada', 'Reply reviewed'],
  flagged: ['Resposta registrada', 'Reply logged'],
  discarded: ['Resposta descartada', 'Reply discarded'],
  unjudged: ['O juiz não decidiu', 'The judge decided nothing'],
  teamOnly: ['Só a equipe vê', 'Team only'],
  screened: ['Guardrails de entrada', 'Input guardrails'],
  rule: [
    (number: number) => `Pré-decisão: regra ${number}`,
    (number: number) => `Pre-decision: rule ${number}`,
  ],
  contactUpdated: ['Contato atualizado', 'Contact updated'],
  contactsMerged: [
    'Dois contatos eram a mesma pessoa, e foram unidos',
    'Two contacts were one person, and were merged',
  ],
  settledBy: [(name: string) => `conferido por ${name}`, (name: string) => `checked by ${name}`],
  memoryCleared: ['A memória do agente foi limpa', "The agent's memory was cleared"],
  rated: [
    (score: number) => `O contato avaliou o atendimento: ${score} de 5`,
    (score: number) => `The contact rated the visit: ${score} of 5`,
  ],
  summaryWritten: ['Resumo atualizado', 'Summary updated'],
  order: [(number: number) => `Pedido nº ${number}`, (number: number) => `Order no. ${number}`],
  trigger: ['Gatilho', 'Trigger'],
  arguments: ['Argumentos', 'Arguments'],
  toldToModel: ['O que o modelo leu, em inglês', 'What the model was told'],
  result: ['Resultado', 'Result'],
});

export const useQuoteHeadings = defineTexts<Record<Author, [string, string]>>({
  CONTACT: ['Em resposta ao contato', 'In reply to the contact'],
  AGENT: ['Em resposta ao agente', 'In reply to the agent'],
  TEAM: ['Em resposta à equipe', 'In reply to the team'],
});

export const useDeliveryNames = defineTexts<Record<DeliveryStatus, [string, string]>>({
  QUEUED: ['Na fila', 'Queued'],
  SENT: ['Enviada', 'Sent'],
  DELIVERED: ['Entregue', 'Delivered'],
  READ: ['Lida', 'Read'],
  FAILED: ['Não entregue', 'Not delivered'],
  UNCONFIRMED: ['Envio não confirmado', 'Unconfirmed'],
  CANCELLED: ['Cancelada', 'Cancelled'],
});

export const useRunStatusNames = defineTexts<Record<TriggerRunStatus, [string, string]>>({
  QUEUED: ['Na fila', 'Queued'],
  AWAITING_APPROVAL: ['Aguarda aprovação', 'Awaits approval'],
  NOT_APPROVED: ['Não aprovado', 'Not approved'],
  RUNNING: ['Executando', 'Running'],
  SUCCEEDED: ['Concluído', 'Done'],
  FAILED: ['Falhou', 'Failed'],
  REFUSED: ['Recusado', 'Refused'],
  REPEATED: ['Já executado', 'Already done'],
  SIMULATED: ['Simulado', 'Simulated'],
  UNCONFIRMED: ['Não confirmado: confira', 'Unconfirmed: check it'],
  DISCARDED: ['Descartado', 'Discarded'],
});

export const useHandoffReasons = defineTexts<Record<HandoffReason, [string, string]>>({
  AGENT_REQUEST: ['O agente pediu', 'The agent asked'],
  CREDIT_CAP: ['Limite de créditos', 'Credit cap'],
  EXTERNAL_AGENT: ['Agente externo falhou', 'External agent failed'],
  INTERNAL_ERROR: ['Erro interno', 'Internal error'],
  MODEL_ERROR: ['Modelo indisponível', 'Model unavailable'],
  OTHER_RESPONDER: ['Outro aplicativo responde', 'Another app answers'],
  PRE_DECISION: ['Pré-decisão', 'Pre-decision'],
  REPLY_LOOP: ['Contato parece robô', 'Contact seems a bot'],
  REPLY_REJECTED: ['Resposta reprovada', 'Reply rejected'],
  REVIEW_ERROR: ['Revisão falhou', 'Review failed'],
  SCREENING: ['Guardrail de entrada', 'Input guardrail'],
  TEAM_REQUEST: ['A equipe pediu', 'The team asked'],
});

export const useAttentionReasons = defineTexts<Record<AttentionReason, [string, string]>>({
  AWAITING_APPROVAL: ['Aguarda aprovação', 'Awaits approval'],
  UNTOLD_APPROVAL: ['Contato não avisado', 'Contact not told'],
  BLOCKED_MESSAGE: ['Mensagem bloqueada', 'Blocked message'],
  UNCONFIRMED_WRITE: ['Ação não confirmada', 'Unconfirmed action'],
  FAILED_WRITE: ['Ação falhou', 'Action failed'],
  UNDELIVERED_MESSAGE: ['Mensagem não entregue', 'Undelivered message'],
  UNREAD_FILE: ['Arquivo não lido', 'Unread file'],
  PAYMENT_RECEIPT: ['Possível comprovante', 'Possible receipt'],
  PAID_WITHOUT_STOCK: ['Pago sem estoque', 'Paid without stock'],
});

export const useMediaNames = defineTexts<Record<MediaType, [string, string]>>({
  AUDIO: ['Áudio', 'Audio'],
  DOCUMENT: ['Documento', 'Document'],
  IMAGE: ['Imagem', 'Image'],
  VIDEO: ['Vídeo', 'Video'],
});
