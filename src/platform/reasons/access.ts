export const ACCESS = {
  SIGN_IN_WRONG: 'The e-mail or the password is wrong.',
  PASSWORD_WRONG: 'This is not your current password.',
  PASSWORD_JUST_CHANGED: 'Another request has just changed the password.',
  RESET_OWN_PASSWORD: 'Change your own password with passwordChange.',
  RESET_TOKEN_INVALID: 'This token is unknown, used or expired.',
  INVITATION_INVALID: 'This invitation is unknown, used, revoked or expired.',
  INVITATION_FOR_ANOTHER_EMAIL: 'This invitation is for another e-mail.',
  MEMBER_EMAIL_TAKEN: 'This e-mail already belongs to a member.',
  LAST_OWNER: 'This is the last owner. Make another member an owner first.',
  ADOPTING_OWN_GRANTS: 'Only someone else can adopt what this member made.',
  CANNOT_CHANGE_MEMBER: 'You cannot change this member: %{role} has %{permission}, which you lack.',
  CANNOT_GRANT_ROLE: 'You cannot grant this role: %{role} has %{permission}, which you lack.',
  CANNOT_CHANGE_INVITATION:
    'You cannot revoke or replace this invitation: %{role} has %{permission}, which you lack.',
  CANNOT_RESUME_ACCESS: 'You cannot resume access: %{role} has %{permission}, which you lack.',
  CANNOT_GRANT_PERMISSION: 'You cannot grant %{permission}, which you lack.',
  PERMISSIONS_EMPTY: 'Name at least one permission.',
  MANIFEST_NOT_JSON: "The manifest's text is not JSON: %{detail}.",
  MANIFEST_UNKNOWN_FORMAT:
    "Must be Apollo's manifest or graphql-codegen's persisted-documents.json, as JSON or as the file's text.",
  MANIFEST_TOO_LARGE: 'A manifest has at most %{max:number} operations.',
  OPERATION_EDITED:
    "The id must be the SHA-256 of the document's text. Generate the manifest again, and do not edit it.",
  OPERATION_APOLLO_ID:
    "The id must be the SHA-256 of the document's text. Remove createOperationId from the manifest generator's settings.",
  OPERATION_CODEGEN_ID:
    "The id must be the SHA-256 of the document's text. In graphql-codegen, set presetConfig.persistedDocuments.hashAlgorithm to 'sha256'.",
  OPERATION_INVALID: '%{detail}',
  OPERATION_INTROSPECTS: 'A key on persisted operations cannot use __schema or __type.',
  TOO_MANY_EVENT_WEBHOOKS: 'A workspace has at most %{max} event webhooks.',
  EVENT_TYPES_EMPTY: 'Name at least one type, or give null for all.',
} as const;
