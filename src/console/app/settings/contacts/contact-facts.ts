import { useContactName } from '../../chatcenter/contact-name.js';
import type { ContactsRowFragment } from '../../generated/graphql.js';
import { formatPhone, useFormats } from '../../i18n/formats.js';
import { dotted } from '../../ui/row-parts.js';
import { useTexts } from './texts.js';

/** What a contact is called, and a line with the rest that tells them from others. */
export function useContactFacts(contact: ContactsRowFragment): { title: string; facts: string } {
  const t = useTexts();
  const formats = useFormats();
  const title = useContactName()(contact);
  const { phone, email, company, createdAt } = contact;
  const others = [phone && formatPhone(phone), email, company].filter((fact) => fact !== title);
  return { title, facts: dotted(...others, t.since(formats.date(createdAt))) };
}
