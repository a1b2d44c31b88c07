import { defineTexts } from '../../i18n/define-texts.js';

export const useTexts = defineTexts({
  channels: ['Canais', 'Channels'],
  about: [
    'Um canal liga um número de WhatsApp ao agente que responde por ele.',
    'A channel ties a WhatsApp number to the agent that answers it.',
  ],
  newChannel: ['Novo canal', 'New channel'],
  editChannel: ['Editar canal', 'Edit channel'],
  none: ['Nenhum canal ainda', 'No channels yet'],
  noneHint: [
    'Conecte um número pela API oficial do WhatsApp, pela Evolution API, pela Z-API ou pelo MyZap.',
    "Connect a number through WhatsApp's official API, Evolution API, Z-API or MyZap.",
  ],
  number: ['Integração do número', "The number's integration"],
  chooseNumber: ['Escolha a integração', 'Choose the integration'],
  noFreeNumber: ['Nenhuma integração de WhatsApp livre', 'No WhatsApp integration is free'],
  addNumber: ['Adicionar integração', 'Add an integration'],
  chooseAgent: ['Quem responde neste número', 'Who answers this number'],
  noAgents: ['Crie um agente primeiro', 'Create an agent first'],
  agentChangeHint: [
    'A troca de agente vale só para as novas conversas.',
    'A change holds for new conversations.',
  ],
  nameHint: ['Como a equipe chama este número.', 'What the team calls this number.'],
  sendsButtons: ['Enviar opções como botões e listas', 'Send options as buttons and lists'],
  sendsButtonsHint: [
    'Desligado, elas vão como texto numerado. Botões só são confiáveis na API oficial.',
    'When off, they go as numbered text. Buttons are dependable only on the official API.',
  ],
  lastEvent: [(when: string) => `Último evento: ${when}`, (when: string) => `Last event: ${when}`],
  noEvents: ['Sem eventos recentes', 'No recent events'],
  connect: ['Conectar', 'Connect'],
  connectTitle: [(name: string) => `Conectar ${name}`, (name: string) => `Connect ${name}`],
  connectNow: ['Conectar agora', 'Connect now'],
  connectHint: [
    (provider: string) =>
      `O Crivo pede ao provedor (${provider}) que envie para cá as mensagens deste número. Isso substitui o webhook que o número tinha. Se ele estiver desconectado, o QR code aparece aqui.`,
    (provider: string) =>
      `Crivo asks the provider (${provider}) to send this number's messages here. That replaces the webhook that the number had. If it is disconnected, its QR code shows here.`,
  ],
  address: ['Endereço do webhook', 'Webhook address'],
  addressWithSecret: [
    'Só para configurar à mão. Ele termina com o segredo do canal, que não será mostrado de novo.',
    "Only for setting it by hand. It ends with the channel's secret, which will not be shown again.",
  ],
  addressWithoutSecret: [
    'Para configurar à mão, acrescente uma barra e o segredo do canal. Se você o perdeu, troque o segredo.',
    "To set it by hand, add a slash and the channel's secret. If you lost that, replace the secret.",
  ],
  verifyToken: ['Token de verificação', 'Verify token'],
  shownOnce: [
    'É o segredo do canal. Copie agora: ele não será mostrado de novo.',
    "It is the channel's secret. Copy it now: it will not be shown again.",
  ],
  tokenIsSecret: [
    'O token de verificação é o segredo do canal. Se você o perdeu, troque o segredo.',
    "The verify token is the channel's secret. If you lost it, replace the secret.",
  ],
  cloudAddress: [
    'No seu app da Meta, em WhatsApp › Configuração, informe o endereço e o token de verificação.',
    'In your Meta app, under WhatsApp › Configuration, enter the address and the verify token.',
  ],
  cloudFields: [
    'Assine o campo messages. Se a equipe também usa o aplicativo WhatsApp Business, assine smb_message_echoes.',
    'Subscribe to the field messages. If the team also uses the WhatsApp Business app, subscribe to smb_message_echoes.',
  ],
  cloudStandby: [
    'Desligue o agente de IA da Meta e qualquer outro aplicativo que responda pelo número: com um deles ligado, as mensagens vão para standby e o agente não responde. Assine o campo standby para que elas cheguem à equipe.',
    "Turn off Meta's AI agent and any other app that answers for the number: while one is on, messages go to standby and the agent does not answer. Subscribe to the field standby, so that they reach the team.",
  ],
  cloudPayment: [
    'Cadastre uma forma de pagamento na conta do WhatsApp Business. Sem ela, a Meta para de entregar (erro 131042).',
    'Add a payment method to the WhatsApp Business Account. Without one, Meta stops delivering (error 131042).',
  ],
  cloudAccount: [
    'Inscreva o app na conta do WhatsApp Business. Depois, de outro telefone, mande uma mensagem para o número.',
    'Subscribe the app to the WhatsApp Business Account, and write to the number from another phone.',
  ],
  noPublicUrl: [
    'O Crivo não sabe o próprio endereço público, então este está incompleto. Defina CRIVO_PUBLIC_URL no servidor e reinicie-o.',
    'Crivo does not know its own public address, so this one is incomplete. Set CRIVO_PUBLIC_URL on the server and restart it.',
  ],
  replaceSecret: ['Trocar o segredo', 'Replace the secret'],
  replaceQuestion: [
    'O segredo atual para de valer na hora, e as mensagens só entram quando o provedor tiver o novo.',
    'The present secret stops working at once, and messages get in only when the provider has the new one.',
  ],
  replaceCloudQuestion: [
    'O token de verificação atual para de valer. As mensagens continuam chegando: a Meta só usa o token quando você altera o webhook.',
    'The present verify token stops working. Messages keep coming: Meta uses the token only when you change the webhook.',
  ],
  reconnect: ['Reconectar em seguida', 'Reconnect right after'],
  reconnectHint: [
    'Desmarque só se você configura o webhook à mão.',
    'Untick it only if you set the webhook by hand.',
  ],
  myZapKeepsAddress: [
    'O MyZap só aceita um endereço novo ao iniciar a sessão. Se ela já estava aberta, pare-a ou exclua-a no MyZap e conecte de novo. Excluí-la pede um novo QR code.',
    'MyZap takes a new address only as a session starts. If it was already running, stop or delete it in MyZap and connect again. Deleting it calls for a new QR code.',
  ],
  checking: ['Consultando o provedor…', 'Asking the provider…'],
  checkAgain: ['Verificar de novo', 'Check again'],
  awaitingQrCode: [
    'Aguardando o QR code. Se ele não vier, leia-o no painel do provedor.',
    "Waiting for the QR code. If none comes, scan it in the provider's panel.",
  ],
  qrCode: ['QR code para conectar o número', 'QR code that connects the number'],
  qrOpen: ['Abra o WhatsApp no telefone da empresa.', "Open WhatsApp on the business's phone."],
  qrDevices: [
    'Toque em Dispositivos conectados, e em Conectar dispositivo.',
    'Tap Linked devices, and then Link a device.',
  ],
  qrScan: [
    'Aponte a câmera para o código. Esta tela muda sozinha.',
    'Point the camera at the code. This screen changes by itself.',
  ],
  deleteTitle: ['Excluir canal', 'Delete channel'],
  deleteQuestion: [
    (name: string) =>
      `“${name}” deixa de receber e enviar mensagens. As conversas ficam, mas nada mais pode ser entregue nelas.`,
    (name: string) =>
      `“${name}” stops receiving and sending messages. Its conversations stay, but nothing more can be delivered in them.`,
  ],
  deleted: ['Canal excluído.', 'Channel deleted.'],
});
