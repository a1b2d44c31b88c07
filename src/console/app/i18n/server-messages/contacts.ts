export const CONTACT_MESSAGES: [RegExp, string][] = [
  [/^This is not a phone number\.$/, 'Isto não é um telefone. Escreva o número com o DDD.'],
  [/^This is not an e-mail address\.$/, 'Isto não é um e-mail válido.'],
  [/^A contact has at most (\d+) attributes\.$/, 'Um contato pode ter até $1 informações.'],
  [
    /^The contact was merged with another meanwhile\..*/,
    'O contato acabou de ser unido a outro. Tente de novo.',
  ],
];
