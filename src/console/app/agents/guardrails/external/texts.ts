import { defineTexts } from '../../../i18n/define-texts.js';

export const useTexts = defineTexts({
  title: ['Integração com o seu agente', 'Connecting your agent'],
  about: [
    'Seu agente manda cada resposta ao Crivo antes de enviá-la, e envia só o texto que voltar.',
    'Your agent posts each reply to Crivo before sending it, and sends only the text that comes back.',
  ],
  key: ['Chave do agente', "The agent's key"],
  keyAbout: [
    'Só pede revisões deste agente. Os exemplos a leem de CRIVO_KEY.',
    "It only asks for this agent's reviews. The examples read it from CRIVO_KEY.",
  ],
  newKey: ['Gerar chave', 'Make a key'],
  newKeyWarning: [
    'Se este agente já tem uma chave, ela para de funcionar agora.',
    'If this agent already has a key, it stops working now.',
  ],
  shownOnce: [
    'Copie agora e guarde no seu sistema: não dá para ver de novo.',
    'Copy it now and keep it in your system: it cannot be shown again.',
  ],
  reviewUrl: ['Endereço de revisão', 'Review address'],
  reviewUrlHint: ['Para cada resposta, antes de enviá-la.', 'For each reply, before it is sent.'],
  screeningUrl: ['Endereço de entrada', 'Screening address'],
  screeningUrlHint: [
    'Opcional: para cada mensagem, antes que seu agente a leia.',
    'Optional: for each message, before your agent reads it.',
  ],
  examples: ['Exemplos', 'Examples'],
  curl: ['curl', 'curl'],
  typescript: ['TypeScript', 'TypeScript'],
  python: ['Python', 'Python'],
  instructions: ['Instruções', 'Instructions'],
  curlHint: [
    'Com a chave do agente em CRIVO_KEY, este comando pede a revisão de uma resposta e mostra o que fazer.',
    "With the agent's key in CRIVO_KEY, this command has a reply reviewed, and prints what to do.",
  ],
  instructionsHint: [
    'Cole no prompt de um agente que chama a revisão como ferramenta. Prefira código: um modelo pode esquecer de chamá-la.',
    'Paste it into the prompt of an agent that calls the review as a tool. Prefer code: a model can forget to call it.',
  ],
  openApi: ['Todos os campos (OpenAPI)', 'Every field (OpenAPI)'],

  forwarding: ['Encaminhamento', 'Forwarding'],
  forwardingAbout: [
    'Se os contatos escrevem pelo WhatsApp ou pelo webchat do Crivo, ele manda as mensagens ao seu agente e entrega as respostas revisadas.',
    "When contacts write on Crivo's WhatsApp or webchat, it posts their messages to your agent and delivers the reviewed replies.",
  ],
  forwardsTo: [
    (url: string) => `As mensagens vão para ${url}`,
    (url: string) => `Messages go to ${url}`,
  ],
  configure: ['Configurar', 'Set up'],
  url: ['Endereço do seu agente', "Your agent's address"],
  urlHint: ['Deixe em branco para não encaminhar.', 'Leave it empty to forward nothing.'],
  timeout: ['Espera pela resposta, em segundos', 'Wait for the reply, in seconds'],
  timeoutHint: [
    'Até 120. Depois disso, a conversa passa para a equipe.',
    'Up to 120. After that, the conversation goes to the team.',
  ],
  idempotent: [
    'Meu agente reconhece uma mensagem repetida',
    'My agent recognises a repeated message',
  ],
  idempotentHint: [
    'Marque se ele responde ao mesmo webhook-id sem agir de novo. Assim o Crivo pode reenviar depois de uma falha.',
    'Tick it if it answers the same webhook-id without acting again. Crivo can then resend after a failure.',
  ],
  secret: ['Segredo de assinatura', 'Signing secret'],
  secretAbout: [
    'Com ele, seu agente confere que a mensagem veio do Crivo (Standard Webhooks).',
    'With it, your agent checks that a message came from Crivo (Standard Webhooks).',
  ],
  newSecret: ['Trocar o segredo', 'Replace the secret'],
  newSecretWarning: [
    'As próximas mensagens serão assinadas com o novo segredo. Atualize o seu agente em seguida.',
    'Later messages are signed with the new secret. Update your agent right after.',
  ],
});
