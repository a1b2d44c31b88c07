import { z } from 'zod';
import { InputType, OptionalField } from '../../platform/graphql/decorators.js';
import { messageFor } from '../../platform/validation.js';
import { contactFields } from '../contacts/contact.inputs.js';
import { allowedOrigin } from './origins.js';

const MAX_ORIGINS = 50;

@InputType("Changes to an agent's webchat. A field that is left out stays as it is.")
export class WebchatInput {
  @OptionalField(() => Boolean, 'Turning it off also stops the visitors who are already talking.')
  enabled?: boolean | null;

  @OptionalField(
    () => [String],
    'Replaces the sites, at most 50: `loja.example`, `http://localhost:3000`, `*.loja.example`. A path is dropped.',
  )
  allowedOrigins?: string[] | null;
}

export const webchatChanges = z
  .object({
    enabled: z.boolean(),
    allowedOrigins: z
      .array(allowedOrigin)
      .transform((origins) => [...new Set(origins)])
      .refine((origins) => origins.length <= MAX_ORIGINS, {
        error: messageFor('TOO_MANY_ORIGINS', { max: MAX_ORIGINS }),
        params: { code: 'LIMIT_EXCEEDED' },
      }),
  })
  .partial();

@InputType('What a visitor says of themselves. It goes on a new contact, never an existing one.')
export class VisitorInput {
  @OptionalField(() => String, "The visitor's name.")
  name?: string | null;

  @OptionalField(() => String, "The visitor's phone number, which proves nothing.")
  phone?: string | null;

  @OptionalField(() => String, "The visitor's e-mail address.")
  email?: string | null;

  @OptionalField(() => String, 'Where the visitor works.')
  company?: string | null;
}

export const visitorFields = contactFields.omit({ externalId: true });
