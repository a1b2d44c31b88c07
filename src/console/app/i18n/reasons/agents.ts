export const AGENTS = {
  AGENT_NOT_EXTERNAL: 'Isto só vale para um agente externo.',
  AGENT_REQUIRED: 'Informe o agente, já que esta chave não se limita a um só.',
  AGENT_KIND_FIXED: 'Um agente não pode mudar de tipo.',
  AGENT_HAS_NO_DRAFT: 'O agente não tem rascunho para publicar.',
  DRAFT_CHANGED_MEANWHILE:
    'Alguém alterou este agente desde que você o abriu. Confira o que mudou e tente de novo.',
  CONTACT_ID_INVALID: 'Identifique o contato com um texto de até 200 caracteres.',
  REVIEW_NOT_RERUN: 'Informe uma revisão que pediu para refazer a resposta.',
  REVIEW_RERUN_SPENT:
    'Uma resposta só pode ser refeita uma vez, em até 24 horas. Para uma nova mensagem, não informe a revisão.',
  PROVIDER_AND_AGENT: 'Escolha um provedor ou um agente, não os dois.',
  GUARDRAIL_REPEATED: 'O guardrail %{kind} aparece duas vezes.',
  GUARDRAIL_ACTION_UNSUPPORTED: 'O guardrail %{kind} aceita %{actions:or}, e não %{action}.',
  GUARDRAIL_HAS_NO_DECISION: 'O guardrail %{kind} não usa o juiz, e por isso não tem decisão.',
  JUDGE_NOT_CONFIGURED: 'Isto precisa do juiz, e não há modelo configurado.',
  DATA_TYPES_EMPTY: 'Escolha pelo menos um tipo de dado.',
  KEYWORD_INVALID: 'Cada palavra-chave precisa de uma letra ou de um número.',
  CANNED_REPLY_REQUIRED: 'Escreva a resposta pronta.',
  ONLY_FOR_CANNED_REPLY:
    'Isto só vale para uma resposta pronta. Uma transferência envia a mensagem de espera do agente.',
  BACKTEST_EMPTY: 'Proponha um guardrail ou uma decisão para testar.',
  BACKTEST_INPUT_GUARDRAIL:
    'O teste usa as respostas do agente, e o guardrail %{kind} lê as mensagens do contato.',
  REMEDY_NOT_OFFERED: 'Esta opção não vale mais para esta resposta. Recarregue a página.',
  TRIGGER_NAME_INVALID: 'Use de 1 a 64 letras sem acento, números, _ ou -.',
  TRIGGER_NAME_TAKEN: 'O agente já tem um gatilho com este nome.',
  TRIGGER_NAME_REPEATED: 'Aparece duas vezes no arquivo.',
  TRIGGER_TOO_LARGE: 'Um gatilho tem no máximo %{kilobytes:number} kB.',
  TOO_MANY_TRIGGERS: 'Um agente tem no máximo %{max:number} gatilhos.',
  TRIGGER_FILE_NOT_JSON:
    'O arquivo não é um JSON válido. Confira as aspas, as vírgulas e as chaves.',
  TRIGGER_FILE_WRONG_SHAPE:
    'O arquivo deve ter um gatilho, com "name" e "action", ou uma lista deles, como em {"triggers": [...]}.',
  SUBTYPE_UNKNOWN: 'A ação %{type} aceita estes subtipos: %{subtypes}.',
  SUBTYPE_UNEXPECTED: 'A ação %{type} não tem subtipos.',
  SCHEMA_INVALID: 'Não é um JSON Schema válido. O validador diz, em inglês: %{detail}.',
  SCHEMA_ROOT_NOT_OBJECT: 'A raiz do esquema deve ser do tipo "object".',
  SCHEMA_KEYWORD_UNKNOWN: 'Isto não faz parte do JSON Schema. Liste os parâmetros em "properties".',
  SCHEMA_LOOP:
    'Uma referência (ref) dos parâmetros volta para si mesma, e nenhuma chamada pode ser conferida.',
  SCHEMA_TOO_SLOW: 'O esquema demora demais para ser lido. Simplifique-o.',
  PLACEHOLDER_UNKNOWN: '{{%{name}}} não corresponde a nenhum dado.',
  PLACEHOLDER_MISPLACED: '{{%{name}}} está em um lugar onde não seria preenchido.',
  PLACEHOLDER_BROKEN: 'Há um {{parâmetro}} vazio ou sem fechar. Escreva-o como {{nome}}.',
  PLACEHOLDER_IN_HOST: 'O domínio não pode ter {{parâmetro}}.',
  BODY_TEMPLATE_INVALID:
    'Deve ser um objeto ou uma lista em JSON, com cada {{parâmetro}} entre aspas.',
  GET_HAS_BODY: 'Um GET não tem corpo. Use os parâmetros da URL.',
  SECRET_HEADER_IN_TRIGGER:
    'Guarde cabeçalhos secretos em uma integração, onde ficam criptografados.',
  TRIAL_OPENS_PATIENT: 'Este teste não abre o cadastro de um paciente. Use a aba Testar Agente.',
};
