import { LockMode } from '@mikro-orm/core';
import { z } from 'zod';
import { Contact } from '../../conversations/contacts/contact.js';
import { ContactUpdated } from '../../conversations/contacts/contact-updated.js';
import { learnAbout } from '../../conversations/contacts/learn.js';
import type { JsonObject } from '../../platform/text/json.js';
import { failed } from '../action.js';
import { defineBuiltIn, NO_CONFIG } from '../built-in.js';
import { reported } from '../dialect.js';
import { writeOnce } from '../receipt.js';
import { asText } from '../templates.js';

const NO_CONTACT = 'This conversation has no contact.';

/** Takes any value, so that one bad field cannot fail the call and lose the others. */
function anyText(description: string): z.ZodType<string | undefined> {
  return z.preprocess(asText, z.string()).optional().describe(description);
}

function statedIn(values: JsonObject): [name: string, value: string][] {
  return Object.entries(values)
    .map(([name, value]): [string, string] => [name, asText(value ?? '').trim()])
    .filter(([, value]) => value !== '');
}

export const upsertContact = defineBuiltIn({
  type: 'CRM',
  subtype: 'UPSERT_CONTACT',
  label: 'Atualizar o contato',
  description:
    'Guarda os dados do contato no cadastro. Use quando ele informar ou corrigir o próprio nome, e-mail, telefone ou empresa.',
  effect: 'WRITE',
  honoursKey: true,
  takesOtherArguments: true,
  config: NO_CONFIG,
  input: z.object({
    name: anyText("The contact's own name."),
    email: anyText('Their e-mail address.'),
    phone: anyText('Their phone, with the area code.'),
    company: anyText('Where they work.'),
  }),
  usualNames: {
    name: ['nome_completo'],
    email: ['e-mail', 'e_mail'],
    phone: ['celular', 'whatsapp'],
  },

  run(call, services) {
    if (call.surroundings.contact.id === null) return failed(NO_CONTACT);
    const stated = { fields: statedIn(call.input), attributes: statedIn(call.otherArguments) };

    return writeOnce(call, services, async (editor) => {
      // Read under the conversation's lock, since a merge may have given it another contact.
      const { contactId } = editor.conversation;
      if (contactId === null) return failed(NO_CONTACT);
      const lock = { lockMode: LockMode.PESSIMISTIC_WRITE } as const;
      const contact = await editor.tx.em.findOneOrFail(Contact, contactId, lock);
      const { saved, changed, refused } = learnAbout(contact, stated);
      if (changed.length > 0) editor.record(ContactUpdated, { contactId, changed, refused });

      if (saved.length === 0) {
        return failed(['Nothing was saved.', ...refused, 'Ask the contact.'].join(' '));
      }
      return reported({ saved, notSaved: refused.length > 0 ? refused : null });
    });
  },
});
