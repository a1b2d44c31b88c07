/** Errors of the integration and channel forms, and what a test or a connection reports. */
export const INTEGRATION_MESSAGES: [RegExp, string][] = [
  [
    /^Must be a URL that starts with http.*/,
    'Informe um endereço que comece com http:// ou https://.',
  ],
  [
    /^Must not hold a user or password\..*/,
    'O endereço não pode ter usuário nem senha. Guarde segredos em uma integração.',
  ],
  [/^This is not a header name\.$/, 'Este não é um nome de cabeçalho.'],
  [/^Crivo sets this header\.$/, 'O próprio Crivo define este cabeçalho.'],
  [/^A header holds plain ASCII text on one line\.$/, 'Use uma só linha, sem acentos.'],
  [
    /^Invalid string: must match pattern .*/,
    'O formato não confere. Veja se copiou o valor inteiro, sem espaços.',
  ],
  [/^Must be a time as HH:mm\.$/, 'Informe a hora como 08:30.'],
  [/^Must be later than "from"\.$/, 'Deve ser depois do início.'],
  [
    /^Must be "primary" or an id like an e-mail address\.$/,
    'Use “primary” ou um ID parecido com um e-mail.',
  ],
  [
    /^Must be the RSA key in PEM form.*/,
    'Esta não é a chave privada. Carregue o arquivo de chave.',
  ],
  [
    /^Give a service account's key file.*/,
    'Carregue o arquivo de chave da conta de serviço, ou preencha os três campos do OAuth.',
  ],
  [
    /^Give the credentials again when the host changes\.$/,
    'O endereço mudou, então informe as credenciais de novo.',
  ],
  [
    /^A channel uses this integration\..*/,
    'Um canal usa esta integração. Exclua o canal primeiro.',
  ],
  [
    /^An agent uses this provider\..*/,
    'Um agente usa este provedor. Escolha outro no painel do agente primeiro.',
  ],
  [
    /^Must be the key alone, with no spaces or accents\.$/,
    'Cole só a chave, sem espaços nem acentos.',
  ],
  [/^The channel "(.*)" already uses this number\.$/, 'O canal “$1” já usa este número.'],
  [
    /^Set CRIVO_PUBLIC_URL to the address.*/,
    'Defina CRIVO_PUBLIC_URL no servidor, com o endereço público do Crivo.',
  ],
  [
    /^Z-API takes only an HTTPS CRIVO_PUBLIC_URL\.$/,
    'A Z-API só aceita um CRIVO_PUBLIC_URL com HTTPS.',
  ],

  [
    /^Connected to (.*)\. The number is connected to WhatsApp\.$/,
    '$1 respondeu, e o número está conectado ao WhatsApp.',
  ],
  [/^Connected to WhatsApp as (.*)/, 'Conectado ao WhatsApp como $1'],
  [/^Connected to Feegow\. Units: (.*)/, 'Conectado ao Feegow. Unidades: $1'],
  [
    /^The MyZap session (.*) is connected to WhatsApp\.$/,
    'A sessão $1 está conectada ao WhatsApp.',
  ],
  [
    /^The calendar (.*) can be read, and is shared for writing\.$/,
    'O Crivo pode ler e alterar a agenda $1.',
  ],
  [
    /^(The instance's webhook now points|All of the instance's webhooks now point).*/,
    'As mensagens deste número agora chegam ao Crivo. Escreva para ele de outro telefone para conferir.',
  ],
  [
    /^The session was already connected.*/,
    'A sessão já estava conectada e mantém o webhook antigo. Se ele não for deste canal, pare a sessão no MyZap e conecte de novo. Excluí-la desconecta o telefone.',
  ],
  [
    /^The session has started\..*/,
    'A sessão começou. Leia o QR code no MyZap com o telefone da empresa.',
  ],
  [
    /^The session is starting\..*/,
    'A sessão está começando. Se o MyZap mostrar um QR code, leia-o com o telefone da empresa.',
  ],

  [/^The provider is unavailable\./, 'O provedor está fora do ar.'],
  [
    /^The provider refused the credentials, or does not know this number or instance\./,
    'O provedor recusou as credenciais, ou não conhece este número ou instância.',
  ],
  [/^The provider refused the request\./, 'O provedor recusou o pedido.'],
  [/^The number is not connected to WhatsApp\./, 'O número está desconectado do WhatsApp.'],
  [/^The account or the number is restricted\./, 'A conta ou o número está com restrição.'],
  [
    /^The address is (private|not allowed).*/,
    'O endereço é de uma rede privada, e não está em CRIVO_ALLOWED_HOSTS.',
  ],
  [
    /^No MyZap 3 answers at this address\..*/,
    'Nenhum MyZap 3 responde neste endereço. O MyZap 2 não é compatível.',
  ],
  [/^The service could not be reached/, 'Não foi possível falar com o serviço'],
  [/^The service did not answer in time\.$/, 'O serviço não respondeu a tempo.'],
  [/^The service answered (HTTP \d+)\.$/, 'O serviço respondeu com erro ($1).'],
  [/^Feegow did not accept the integration's token/, 'O Feegow não aceitou o token'],
  [
    /^Google does not accept the integration's credentials\.$/,
    'O Google não aceitou as credenciais.',
  ],
  [
    /^Google refused the client id or secret\.$/,
    'O Google recusou o ID ou a chave secreta do cliente.',
  ],
  [
    /^The refresh token has expired or was revoked\..*/,
    'O token de atualização expirou ou foi revogado. Informe um novo.',
  ],
  [
    /^The Calendar API is not enabled.*/,
    'A API do Google Agenda não está ativada no projeto destas credenciais.',
  ],
  [
    /^The calendar (.*) is shared read-only.*/,
    'A agenda $1 foi compartilhada só para leitura, então os agendamentos falham.',
  ],
  [
    /^"(.*)" is the service account's own calendar.* with (\S+), and set calendarId\.$/,
    '“$1” é a agenda da própria conta de serviço, que a equipe não vê. Compartilhe uma agenda com $2 e informe o ID dela.',
  ],
  [
    /^The secret header (\S+) holds a placeholder, and templates do not work there\.$/,
    'O cabeçalho secreto $1 tem um {{parâmetro}}, que não é preenchido ali. Informe o valor em si.',
  ],
];
