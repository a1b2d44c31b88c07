import type { HiddenData } from '../../generated/graphql.js';
import { defineTexts } from '../../i18n/define-texts.js';

export const useTexts = defineTexts({
  identity: ['O que o agente sabe', 'What the agent knows'],
  identityHint: [
    'Os guardrails comparam cada resposta com o que está aqui.',
    'The guardrails check each reply against what is here.',
  ],
  nameHint: ['O contato vê este nome no webchat.', 'Contacts see this name in the webchat.'],
  instructions: ['Instruções', 'Instructions'],
  instructionsHint: [
    'O que a empresa faz, preços, horários, regras e o tom de voz.',
    'What the business does, prices, hours, rules and tone of voice.',
  ],
  goals: ['Objetivos', 'Goals'],
  goalsHint: [
    'Um por linha. O guardrail “Fora do objetivo” usa esta lista.',
    'One per line. The guardrail “Off goal” uses this list.',
  ],
  goalsExample: ['Agendar uma avaliação', 'Book a first visit'],
  hiddenData: ['Dados ocultos do modelo', 'Data hidden from the model'],
  hiddenDataHint: [
    'O provedor do modelo recebe um marcador, como [CPF_1], no lugar de cada dado. Os gatilhos, a equipe e o contato continuam com o dado de verdade.',
    "The model's provider gets a token, such as [CPF_1], in place of each datum. Triggers, the team and the contact still get the real one.",
  ],
  hide: ['Ocultar', 'Hide'],
  nothingHidden: [
    'Nada está oculto: o provedor lê tudo o que o contato escreve.',
    'Nothing is hidden: the provider reads all that the contact writes.',
  ],
  behaviour: ['Como ele trabalha', 'How it works'],
  maxInteractions: ['Máximo de interações', 'Maximum interactions'],
  maxInteractionsHint: [
    'Quantos gatilhos pode acionar antes de responder, de 1 a 10.',
    'How many triggers it may call before it replies, from 1 to 10.',
  ],
  timeZone: ['Fuso horário', 'Time zone'],
  timeZoneHint: [
    'Define o que é “hoje” e “às 14h”.',
    'It decides what “today” and “at 2 pm” mean.',
  ],
  quiet: ['Espera por outra mensagem (segundos)', 'Wait for another message (seconds)'],
  quietDefault: ['3 no WhatsApp, 0 nos demais', '3 on WhatsApp, 0 elsewhere'],
  quietHint: ['Mensagens seguidas recebem uma só resposta.', 'Messages in a row get one reply.'],
  returnAfter: ['Volta ao agente após (minutos)', 'Returns to the agent after (minutes)'],
  returnAfterHint: [
    'De silêncio em uma conversa que a equipe assumiu.',
    'Of silence in a conversation that the team took.',
  ],
  webchat: ['Webchat', 'Webchat'],
  webchatHint: [
    'Um chat para o seu site, com uma linha de código.',
    'A chat for your site, with one line of code.',
  ],
  on: ['Ligado', 'On'],
  off: ['Desligado', 'Off'],
  configure: ['Configurar', 'Set up'],
  enable: ['Ligar o webchat', 'Turn the webchat on'],
  sites: ['Sites permitidos', 'Allowed sites'],
  sitesHint: [
    'Um por linha. Com e sem “www.” são sites diferentes.',
    'One per line. With and without “www.” are different sites.',
  ],
  snippet: ['Código para colar no site', 'Code to paste into the site'],
  localSnippet: [
    'Este endereço só funciona neste computador. Para um site público, abra o Crivo pelo endereço público dele e copie o código de lá.',
    'This address works on this computer only. For a public site, open Crivo at its public address and copy the code from there.',
  ],
  deleteAgent: ['Excluir agente', 'Delete agent'],
  deleteHint: [
    'Apaga também os gatilhos, os guardrails e os canais dele. Não há como desfazer.',
    'It also deletes its triggers, guardrails and channels. This cannot be undone.',
  ],
  deleteQuestion: [(name: string) => `Excluir ${name}?`, (name: string) => `Delete ${name}?`],
  withConversations: [
    'Apagar também as conversas deste agente',
    "Also delete this agent's conversations",
  ],
  hasConversations: [
    'Este agente tem conversas. Marque a caixa para apagá-las junto.',
    'This agent has conversations. Tick the box to delete them with it.',
  ],
});

export const useHiddenDataNames = defineTexts({
  DOCUMENTS: ['Documentos (CPF, CNPJ, RG, CNH e SUS)', 'Documents (CPF, CNPJ, RG, CNH and SUS)'],
  CARDS: ['Cartões e códigos de segurança', 'Cards and security codes'],
  PASSWORDS: ['Senhas', 'Passwords'],
  BANK_DATA: ['Contas bancárias e chaves Pix', 'Bank accounts and Pix keys'],
  PHONES: ['Telefones', 'Phones'],
  EMAILS: ['E-mails', 'E-mails'],
  BIRTH_DATES: [
    'Datas de nascimento (o agente não saberá a idade)',
    'Birth dates (the agent will not know ages)',
  ],
  IMAGES: [
    'Imagens e PDFs digitalizados (nada se oculta dentro deles: só a equipe os verá)',
    'Images and scanned PDFs (nothing can be hidden inside them: only the team will see them)',
  ],
} satisfies Record<HiddenData, [string, string]>);
