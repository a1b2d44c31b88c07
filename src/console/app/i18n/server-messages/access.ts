/** Members, keys and event webhooks. */
export const ACCESS_MESSAGES: [RegExp, string][] = [
  [/^Must be an e-mail address\.$/, 'Isto não é um e-mail válido.'],
  [/^This e-mail already belongs to a member\.$/, 'Este e-mail já é de um membro.'],
  [
    /^This is the last owner\..*/,
    'Este é o último proprietário. Antes, torne outro membro proprietário.',
  ],
  [
    /^Only someone else can adopt what this member made\.$/,
    'Só outra pessoa pode assumir o que este membro criou.',
  ],
  [
    /^A channel's conversation has no contact token\.$/,
    'Uma conversa de um canal não tem token de contato.',
  ],
  [/^Name at least one permission\.$/, 'Marque pelo menos uma permissão.'],
  [
    /^Must be Apollo's manifest .*/,
    'O arquivo não é um manifesto do Apollo nem um persisted-documents.json.',
  ],
  [
    /^The id must be the SHA-256 of the document's text\..*/,
    'O id precisa ser o SHA-256 do texto da operação.',
  ],
  [
    /^A manifest has at most (\d+),(\d+) operations\.$/,
    'Um manifesto pode ter até $1.$2 operações.',
  ],
  [/^A workspace has at most (\d+) event webhooks\.$/, 'O limite é de $1 webhooks.'],
  [/^Must not hold a user or password\..*/, 'O endereço não pode conter usuário nem senha.'],
  [
    /^This is a private address, and CRIVO_ALLOWED_HOSTS .*/,
    'Este é um endereço de rede interna. Para usá-lo, inclua-o em CRIVO_ALLOWED_HOSTS no servidor.',
  ],
  [/^The address answered HTTP (\d+)\.$/, 'O endereço respondeu com o erro HTTP $1.'],
  [
    /^The address answered HTTP (\d+)\. Redirects .*/,
    'O endereço redirecionou (HTTP $1). Use o endereço final.',
  ],
  [
    /^The address has failed every request for a day\.$/,
    'O endereço falhou em todas as tentativas por um dia.',
  ],
  [/^The request failed \(timeout\).*/s, 'O endereço não respondeu a tempo.'],
  [/^The request failed \(\w+\): (.*)/s, 'Não foi possível chegar ao endereço: $1'],
];
