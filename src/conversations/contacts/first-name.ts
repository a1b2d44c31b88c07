/** A word that begins with a letter, since a WhatsApp name may be an emoji or a number. */
const WORD = /\p{L}[\p{L}\p{M}\p{N}'’-]*/gu;
const TITLE = /^(dra?|sra?|srta|profa?)$/i;

/** Clinics often keep names in capitals. */
export function firstNameIn(name: string | null): string | undefined {
  const first = name?.match(WORD)?.find((word) => !TITLE.test(word));
  if (!first || first !== first.toUpperCase()) return first;
  return first.charAt(0) + first.slice(1).toLowerCase();
}
