import type { WhoWritesFragment } from '../generated/graphql.js';
import { defineTexts } from '../i18n/define-texts.js';
import { formatPhone } from '../i18n/formats.js';

const useTexts = defineTexts({ visitor: ['Visitante', 'Visitor'] });

/** Gives the function that names a contact by the best that is known of them. */
export function useContactName(): (contact: WhoWritesFragment['contact']) => string {
  const t = useTexts();
  return (contact) => {
    if (!contact) return t.visitor;
    const { id, name, phone, email, externalId } = contact;
    // The end of the id tells apart visitors who said nothing of themselves.
    return (
      name ?? (phone && formatPhone(phone)) ?? email ?? externalId ?? `${t.visitor} ${id.slice(-4)}`
    );
  };
}
