import { blankLookalikes } from '../scanning/lookalikes.js';
import { scanReadable } from '../scanning/readable.js';
import { withoutOverlaps } from '../scanning/spans.js';
import { findAlphanumericCnpjs } from './alphanumeric-cnpj.js';
import { findBankAccounts } from './bank-accounts.js';
import { findDocuments } from './documents.js';
import { findPasswords } from './passwords.js';
import { findPixKeys } from './pix-keys.js';
import { findLabelledSecurityCodes, findSecurityCodeAfter } from './security-codes.js';
import type { PersonalDataHit } from './types.js';

/** The documents, cards, secrets, accounts and Pix keys in a text, in order and never overlapping. */
export function findPersonalData(text: string): PersonalDataHit[] {
  return findWithKnownCodes(text, []);
}

/** `knownCodes` are cards' security codes that were given earlier, which settle a bare "CVV 188". */
export function findWithKnownCodes(text: string, knownCodes: readonly string[]): PersonalDataHit[] {
  return scanReadable(text, (readable) => {
    const { folded } = readable;
    const passwords = findPasswords(readable);
    // Everything but a password or an e-mail used as a Pix key has digits.
    if (!/\d/.test(folded)) return withoutOverlaps([...passwords, ...findPixKeys(readable)]);

    const blanked = blankLookalikes(folded);
    const documents = findDocuments(folded, blanked);
    const cards = documents.filter((hit) => hit.type === 'CARD');
    // Where two claim the same characters the earlier wins. A password's mask keeps nothing.
    return withoutOverlaps([
      ...passwords,
      ...findAlphanumericCnpjs(folded),
      ...findBankAccounts(blanked),
      ...documents,
      ...findLabelledSecurityCodes(blanked, folded, knownCodes),
      ...cards.flatMap((card) => findSecurityCodeAfter(folded, card)),
      ...findPixKeys(readable),
    ]);
  });
}
