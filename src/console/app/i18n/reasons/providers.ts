export const PROVIDERS = {
  MODEL_ANSWERED: 'O modelo %{model} respondeu.',
  MODEL_DID_NOT_ANSWER: 'O modelo %{model} não respondeu. %{detail} %{advice}',
  NUMBER_CONNECTED: '%{provider} respondeu, e o número está conectado ao WhatsApp.',
  NUMBER_CONNECTED_AS: 'Conectado ao WhatsApp como %{number}.',
  MYZAP_SESSION_CONNECTED: 'A sessão %{session} está conectada ao WhatsApp.',
  MYZAP_SESSION_UNKNOWN:
    'O MyZap não tem essa sessão com essa chave. Se a sessão é nova, salve mesmo assim: ela começa quando você conectar o canal.',
  MYZAP_VERSION_UNSUPPORTED: 'Nenhum MyZap 3 responde neste endereço. O MyZap 2 não é compatível.',
  EVOLUTION_WEBHOOK_SET: 'O webhook deste número agora aponta para o Crivo.',
  Z_API_WEBHOOK_SET: 'O webhook deste número agora aponta para o Crivo.',
  NUMBER_NOT_READY: 'O webhook agora aponta para o Crivo, mas o número ainda não está funcionando.',
  MYZAP_WEBHOOK_KEPT:
    'A sessão já estava conectada e mantém o webhook antigo. Se ele não for deste canal, pare a sessão no MyZap e conecte de novo. Excluí-la desconecta o telefone.',
  MYZAP_SESSION_STARTED: 'A sessão começou. Leia o QR code no MyZap com o telefone da empresa.',
  MYZAP_SESSION_STARTING:
    'A sessão está começando. Se o MyZap mostrar um QR code, leia-o com o telefone da empresa.',
  PROVIDER_UNAVAILABLE: 'O provedor está fora do ar.',
  PROVIDER_DISCONNECTED: 'O número está desconectado do WhatsApp.',
  PROVIDER_RATE_LIMITED: 'O provedor limitou os envios.',
  PROVIDER_NO_ANSWER: 'O provedor não deu uma resposta clara.',
  PROVIDER_BLOCKED_ADDRESS: 'O endereço é de uma rede privada, e não está em CRIVO_ALLOWED_HOSTS.',
  PROVIDER_CREDENTIALS:
    'O provedor recusou as credenciais, ou não conhece este número ou instância.',
  PROVIDER_ACCOUNT_RESTRICTED: 'A conta ou o número está com restrição.',
  PROVIDER_PAYMENT_REQUIRED:
    'A conta do WhatsApp Business está sem forma de pagamento válida. Cadastre ou corrija uma no faturamento da Meta.',
  PROVIDER_UNDELIVERABLE: 'O contato não pode receber mensagens neste WhatsApp.',
  PROVIDER_OPTED_OUT: 'O contato bloqueou as ofertas desta empresa no WhatsApp.',
  PROVIDER_WINDOW_CLOSED: 'A janela de 24 horas terminou. Envie um modelo de mensagem.',
  PROVIDER_TEMPLATE_REFUSED: 'O modelo de mensagem foi recusado.',
  PROVIDER_FILE_UNAVAILABLE: 'Não foi possível obter o arquivo.',
  PROVIDER_NO_PUBLIC_URL:
    'Este provedor busca os arquivos por um link. Defina CRIVO_PUBLIC_URL no servidor.',
  PROVIDER_FILE_TOO_LARGE: 'O arquivo passa de 16 MB.',
  PROVIDER_UNSUPPORTED: 'O provedor não tem este recurso.',
  PROVIDER_REFUSED: 'O provedor recusou o pedido.',
};
