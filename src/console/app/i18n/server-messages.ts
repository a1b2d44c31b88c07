/** The API words its errors in English. These are the ones that the console's forms can cause. */
const TRANSLATIONS: [RegExp, string][] = [
  [/^The e-mail or the password is wrong\.$/, 'E-mail ou senha incorretos.'],
  [/^This is not your current password\.$/, 'Esta não é a sua senha atual.'],
  [/^This token is unknown, used or expired\.$/, 'Este link já foi usado ou expirou.'],
  [
    /^This invitation is unknown, used, revoked or expired\.$/,
    'Este convite já foi usado ou expirou.',
  ],
  [/^Must have at least ([\d,]+) characters\.$/, 'Use pelo menos $1 caracteres.'],
];

/** A message that is not listed stays in English, which still names the cause. */
export function inPortuguese(message: string): string {
  const found = TRANSLATIONS.find(([pattern]) => pattern.test(message));
  return found ? message.replace(...found) : message;
}
