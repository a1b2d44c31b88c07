export const GUARDRAIL_MESSAGES: [RegExp, string][] = [
  [/^Must hold a letter or a digit\.$/, 'Cada palavra-chave precisa de uma letra ou de um número.'],
  [/^Name at least one type\.$/, 'Escolha pelo menos um tipo de dado.'],
  [/^Required for CANNED_REPLY\.$/, 'Escreva a resposta pronta.'],
  [
    /^This needs the judge, and no model is configured\.$/,
    'Isto precisa do juiz, e não há modelo configurado.',
  ],
  [/^Must not hold a user or password\. .*$/, 'O endereço não pode ter usuário nem senha.'],
  [/^Invalid input: expected number, received string\.?$/, 'Informe um número.'],
];
