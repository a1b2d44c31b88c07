const NOT_OFFERED = 'Até lá, o agente não usa este gatilho.';

/** Errors of the trigger form, the import and the trial, and a trigger's warnings. */
export const TRIGGER_MESSAGES: [RegExp, string][] = [
  [/^Use 1 to 64 letters without accents.*/, 'Use de 1 a 64 letras sem acento, números, _ ou -.'],
  [
    /^The agent already has a trigger with this name\.$/,
    'O agente já tem um gatilho com este nome.',
  ],
  [/^An agent has at most (\d+) triggers\.$/, 'Um agente tem no máximo $1 gatilhos.'],
  [/^It appears twice\.$/, 'Aparece duas vezes no arquivo.'],
  [/^Invalid option: expected one of (.*)/, 'Use uma destas opções: $1'],
  [/^Invalid input: expected (\w+), received (\w+)\.$/, 'O valor deve ser do tipo $1, e não $2.'],
  [/^Unknown field\.$/, 'Campo desconhecido.'],
  [/^Not valid JSON: (.*)/s, 'O arquivo não é um JSON válido: $1'],
  [/^Must be a JSON object such as (.*)/, 'Deve ser um objeto JSON como $1'],
  [/^Must be a JSON object\.$/, 'Deve ser um objeto JSON.'],
  [
    /^Must be a JSON object or array.*/,
    'Deve ser um objeto ou uma lista em JSON, com cada {{parâmetro}} entre aspas.',
  ],
  [/^Not valid JSON Schema: (.*)/s, 'Não é um JSON Schema válido: $1'],
  [/^The root must be an object\.$/, 'A raiz do esquema deve ser do tipo "object".'],
  [
    /^This is no JSON Schema keyword\..*/,
    'Isto não faz parte do JSON Schema. Liste os parâmetros em "properties".',
  ],
  [/^A placeholder cannot be part of the host\.$/, 'O domínio não pode ter {{parâmetro}}.'],
  [/^A GET has no body\..*/, 'Um GET não tem corpo. Use os parâmetros da URL.'],
  [
    /^Keep secret headers in a WEBHOOK integration.*/,
    'Guarde cabeçalhos secretos em uma integração, onde ficam criptografados.',
  ],
  [
    /^A trial cannot open a patient's record\..*/,
    'Este teste não abre o cadastro de um paciente. Use a aba Testar Agente.',
  ],
  [
    /^An? \w+ integration is missing\. Until then.*/,
    `Falta adicionar a integração deste serviço. ${NOT_OFFERED}`,
  ],
  [/^An? \w+ integration is missing\.$/, 'Falta adicionar a integração deste serviço.'],
  [
    /^The \w+ integration that it names is missing\..*/,
    `A integração escolhida não existe mais. Escolha outra. ${NOT_OFFERED}`,
  ],
  [
    /^Several \w+ integrations fit\..*/,
    `Mais de uma integração serve. Edite o gatilho e escolha uma. ${NOT_OFFERED}`,
  ],
  [
    /^The integration does not fit\. Its headers go only to (\S+)\.( Until.*)?$/,
    'Esta integração não serve: os cabeçalhos dela só vão para $1.',
  ],
  [
    /^The action needs "(.*)", and no parameter has that name\..*/,
    'A ação precisa de “$1”, e nenhum parâmetro tem esse nome. Adicione-o, ou defina o valor na configuração.',
  ],
  [
    /^config\.inputs has "(.*)", and the action has no such input\.$/,
    'A configuração define “$1”, que esta ação não usa.',
  ],
  [
    /^"(.*)" is required, but "properties" does not describe it\.$/,
    '“$1” é obrigatório, mas não está entre os parâmetros.',
  ],
  [
    /^Every call will fail on config\.inputs\.(\w+): (.*)/s,
    'Toda chamada vai falhar pelo valor definido para “$1”: $2',
  ],
  [/^The placeholder (.*) names nothing\.$/, '$1 não corresponde a nenhum dado.'],
  [
    /^The placeholder (.*) stands where templates do not work\.$/,
    '$1 está em um lugar onde não seria preenchido.',
  ],
  [
    /^A placeholder is empty or not closed\..*/,
    'Há um {{parâmetro}} vazio ou sem fechar. Escreva-o como {{nome}}.',
  ],
  [
    /^A \$ref in the parameters leads back to itself.*/,
    'Uma referência (ref) dos parâmetros volta para si mesma, e nenhuma chamada pode ser conferida.',
  ],
  [
    /^The schema takes too long to read\..*/,
    'O esquema demora demais para ser lido. Simplifique-o.',
  ],
  [/^A trigger has at most (\d+) kB\.$/, 'Um gatilho tem no máximo $1 kB.'],
  [
    /^The description never says when to call\..*/,
    'A descrição não diz quando usar o gatilho. Acrescente uma frase como “Use quando…”.',
  ],
];
