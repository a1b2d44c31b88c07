export const INTEGRATIONS = {
  URL_INVALID: 'Informe um endereço que comece com http:// ou https://.',
  URL_HAS_LOGIN: 'O endereço não pode conter usuário nem senha.',
  URL_PRIVATE:
    'Este é um endereço de rede interna. Para usá-lo, inclua-o em CRIVO_ALLOWED_HOSTS no servidor.',
  HEADER_NAME_INVALID: 'Este não é um nome de cabeçalho.',
  HEADER_RESERVED: 'O próprio Crivo define este cabeçalho.',
  HEADER_VALUE_INVALID: 'Use uma só linha, sem acentos.',
  PLACEHOLDER_IN_SECRET:
    'O cabeçalho secreto %{name} tem um {{parâmetro}}, que não é preenchido ali. Informe o valor em si.',
  INTEGRATION_MISSING: 'Falta adicionar a integração deste serviço.',
  INTEGRATION_DELETED: 'A integração escolhida não existe mais. Escolha outra.',
  INTEGRATION_AMBIGUOUS: 'Mais de uma integração serve. Edite o gatilho e escolha uma.',
  INTEGRATION_FOR_ANOTHER_ORIGIN:
    'Esta integração não serve: os cabeçalhos dela só vão para %{origin}.',
  INTEGRATION_NOT_TESTABLE: 'Não há como testar esta integração sem alterar algo no serviço.',
  INTEGRATION_USED_BY_AGENT:
    'Um agente usa este provedor. Escolha outro no painel do agente primeiro.',
  INTEGRATION_USED_BY_CHANNEL: 'Um canal usa esta integração. Exclua o canal primeiro.',
  CREDENTIALS_NEEDED_AGAIN: 'O endereço mudou, então informe as credenciais de novo.',
  PROVIDER_KEY_INVALID: 'Cole só a chave, sem espaços nem acentos.',
  API_VERSION_INVALID: 'Informe uma versão como %{example}.',
  TEST_EVENT_CODE_INVALID: 'Informe o código do Gerenciador de Eventos, como TEST12345.',
  TIME_OF_DAY_INVALID: 'Informe a hora como 08:30.',
  SHIFT_REVERSED: 'Deve ser depois do início.',
  CALENDAR_ID_INVALID: 'Use “primary” ou um ID parecido com um e-mail.',
  CALENDAR_HIDDEN:
    '“%{calendarId}” é a agenda da própria conta de serviço, que a equipe não vê. Compartilhe uma agenda com %{account} e informe o ID dela.',
  PRIVATE_KEY_INVALID: 'Esta não é a chave privada. Carregue o arquivo de chave.',
  GOOGLE_CREDENTIALS_INCOMPLETE:
    'Carregue o arquivo de chave da conta de serviço, ou preencha os três campos do OAuth.',
  SESSION_NAME_INVALID: 'Use apenas letras sem acento, números, - e _.',
  Z_API_VALUE_INVALID:
    'Use apenas letras, números, - e _. Veja se copiou o valor da Z-API sem espaços.',
  NOT_A_WHATSAPP_PROVIDER: 'Esta integração não é de um provedor de WhatsApp.',
  CHANNEL_NUMBER_TAKEN: 'O canal “%{name}” já usa este número.',
  WEBHOOK_SET_BY_HAND: 'O webhook deste canal é configurado à mão, no painel do provedor.',
  PUBLIC_URL_MISSING: 'Defina CRIVO_PUBLIC_URL no servidor, com o endereço público do Crivo.',
  PUBLIC_URL_NOT_HTTPS: 'A Z-API só aceita um CRIVO_PUBLIC_URL com HTTPS.',
};
