export const ACCESS = {
  SIGN_IN_WRONG: 'E-mail ou senha incorretos.',
  PASSWORD_WRONG: 'Esta não é a sua senha atual.',
  PASSWORD_JUST_CHANGED: 'A senha acabou de ser alterada em outro lugar.',
  RESET_OWN_PASSWORD: 'Para trocar a sua própria senha, use a página da sua conta.',
  RESET_TOKEN_INVALID: 'Este link já foi usado ou expirou.',
  INVITATION_INVALID: 'Este convite já foi usado ou expirou.',
  INVITATION_FOR_ANOTHER_EMAIL: 'Este convite é para outro e-mail.',
  MEMBER_EMAIL_TAKEN: 'Este e-mail já é de um membro.',
  LAST_OWNER: 'Este é o último proprietário. Antes, torne outro membro proprietário.',
  ADOPTING_OWN_GRANTS: 'Só outra pessoa pode assumir o que este membro criou.',
  CANNOT_CHANGE_MEMBER:
    'Você não pode alterar este membro: o papel dele tem uma permissão que você não tem (%{permission}).',
  CANNOT_GRANT_ROLE:
    'Você não pode conceder este papel: ele tem uma permissão que você não tem (%{permission}).',
  CANNOT_CHANGE_INVITATION:
    'Você não pode revogar nem substituir este convite: o papel dele tem uma permissão que você não tem (%{permission}).',
  CANNOT_RESUME_ACCESS:
    'Para reativar acessos é preciso ter todas as permissões de um proprietário, e falta a você %{permission}.',
  CANNOT_GRANT_PERMISSION: 'Você não pode conceder uma permissão que não tem (%{permission}).',
  PERMISSIONS_EMPTY: 'Marque pelo menos uma permissão.',
  MANIFEST_NOT_JSON: 'O arquivo não é um JSON válido. Confira as aspas, as vírgulas e as chaves.',
  MANIFEST_UNKNOWN_FORMAT:
    'O arquivo não é um manifesto do Apollo nem um persisted-documents.json.',
  MANIFEST_TOO_LARGE: 'Um manifesto pode ter até %{max:number} operações.',
  OPERATION_EDITED:
    'O id precisa ser o SHA-256 do texto da operação. Gere o manifesto de novo, e não o edite.',
  OPERATION_APOLLO_ID:
    'O id precisa ser o SHA-256 do texto da operação. Tire createOperationId da configuração do gerador de manifestos.',
  OPERATION_CODEGEN_ID:
    "O id precisa ser o SHA-256 do texto da operação. No graphql-codegen, defina presetConfig.persistedDocuments.hashAlgorithm como 'sha256'.",
  OPERATION_INVALID: 'A operação não é válida para esta API. O validador diz, em inglês: %{detail}',
  OPERATION_INTROSPECTS: 'Uma chave de operações registradas não pode usar __schema nem __type.',
  TOO_MANY_EVENT_WEBHOOKS: 'O limite é de %{max:number} webhooks.',
  EVENT_TYPES_EMPTY: 'Escolha pelo menos um tipo de evento, ou receba todos.',
};
