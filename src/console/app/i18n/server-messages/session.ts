export const SESSION_MESSAGES: [RegExp, string][] = [
  [/^The e-mail or the password is wrong\.$/, 'E-mail ou senha incorretos.'],
  [/^This invitation is for another e-mail\.$/, 'Este convite é para outro e-mail.'],
  [/^This is not your current password\.$/, 'Esta não é a sua senha atual.'],
  [/^This token is unknown, used or expired\.$/, 'Este link já foi usado ou expirou.'],
  [
    /^This invitation is unknown, used, revoked or expired\.$/,
    'Este convite já foi usado ou expirou.',
  ],
];
