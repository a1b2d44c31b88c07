export const PORTUGUESE = {
  language: 'pt-BR',
  greeting: 'Olá! Como podemos ajudar?',
  open: 'Abrir o chat',
  close: 'Fechar o chat',
  minimize: 'Minimizar o chat',
  unread: (count: number): string => (count === 1 ? '1 mensagem nova' : `${count} mensagens novas`),
  conversation: 'Conversa',
  message: 'Mensagem',
  placeholder: 'Escreva sua mensagem…',
  send: 'Enviar',
  sending: 'Enviando…',
  retry: 'Tentar de novo',
  edit: 'Editar',
  typing: 'Digitando…',
  options: 'Opções',
  openMap: 'Abrir no mapa',
  location: 'Localização',
  authors: { CONTACT: 'Você', AGENT: 'Assistente', TEAM: 'Equipe' },
  media: { IMAGE: 'Imagem', AUDIO: 'Áudio', VIDEO: 'Vídeo', DOCUMENT: 'Documento' },
  subtitles: {
    AGENT: 'Assistente virtual',
    WAITING_TEAM: 'Aguardando a equipe',
    TEAM: 'Conversando com a equipe',
    RESOLVED: 'Assistente virtual',
  },
  statusLines: {
    WAITING_TEAM: 'Chamamos a equipe. A resposta chega por aqui.',
    TEAM: 'Uma pessoa da equipe entrou na conversa.',
    RESOLVED: 'Conversa encerrada. Se precisar, é só escrever.',
  },
  refusals: {
    closed: 'Não enviada: o chat está desativado.',
    tooLong: 'Não enviada: a mensagem é longa demais.',
    allowance:
      'Não enviada: o chat atingiu o limite de uso. Fale conosco por outro canal, ou tente outro dia.',
    other: 'Não foi possível enviar esta mensagem.',
  },
  offline: 'Sem conexão. Tentando de novo…',
  restarted: 'A conversa anterior não está mais disponível. Você pode começar outra.',
  tooManyMessages: (time: string): string =>
    `Muitas mensagens em pouco tempo. A sua será enviada às ${time}.`,
  tooManyStarts: (time: string): string =>
    `Muitas conversas foram iniciadas nesta rede. Sua mensagem será enviada às ${time}.`,
};

export type Texts = typeof PORTUGUESE;

export const ENGLISH: Texts = {
  language: 'en',
  greeting: 'Hello! How can we help?',
  open: 'Open the chat',
  close: 'Close the chat',
  minimize: 'Minimise the chat',
  unread: (count) => (count === 1 ? '1 new message' : `${count} new messages`),
  conversation: 'Conversation',
  message: 'Message',
  placeholder: 'Write your message…',
  send: 'Send',
  sending: 'Sending…',
  retry: 'Try again',
  edit: 'Edit',
  typing: 'Typing…',
  options: 'Options',
  openMap: 'Open the map',
  location: 'Location',
  authors: { CONTACT: 'You', AGENT: 'Assistant', TEAM: 'Team' },
  media: { IMAGE: 'Image', AUDIO: 'Audio', VIDEO: 'Video', DOCUMENT: 'Document' },
  subtitles: {
    AGENT: 'Virtual assistant',
    WAITING_TEAM: 'Waiting for the team',
    TEAM: 'Talking to the team',
    RESOLVED: 'Virtual assistant',
  },
  statusLines: {
    WAITING_TEAM: 'We have called the team. They will answer here.',
    TEAM: 'A person from the team has joined.',
    RESOLVED: 'This conversation is closed. Write again if you need to.',
  },
  refusals: {
    closed: 'Not sent: the chat is turned off.',
    tooLong: 'Not sent: the message is too long.',
    allowance:
      'Not sent: the chat has reached its usage limit. Contact us another way, or try another day.',
    other: 'This message could not be sent.',
  },
  offline: 'No connection. Trying again…',
  restarted: 'The earlier conversation is no longer available. You can start another.',
  tooManyMessages: (time) => `Too many messages in a short time. Yours will be sent at ${time}.`,
  tooManyStarts: (time) =>
    `Too many conversations were started on this network. Your message will be sent at ${time}.`,
};
