import { Contact } from '../conversations/contacts/contact.js';
import {
  Arg,
  ID,
  Json,
  Mutation,
  ObjectType,
  OptionalArg,
  OptionalField,
  Query,
  Resolver,
  type ArgumentDecorator,
} from '../platform/graphql/decorators.js';
import { DeletePayload, Payload } from '../platform/graphql/payload.js';
import { CurrentActor, type Actor } from '../workspaces/actor.js';
import type { ContactDataService } from './contact-data.service.js';
import type { ExportPage } from './export/export-page.js';
import { SECTIONS } from './export/sections.js';

const TO_READ = 'Requires `WORKSPACE_MANAGE` and `CONVERSATIONS_READ`, over the whole workspace.';
const LISTS = SECTIONS.map(({ name }) => `\`${name}\``).join(', ');

function ContactIdArg(): ArgumentDecorator {
  return Arg('id', () => ID, "The contact's id, or that of one that was merged into it.");
}

@ObjectType("A page of a contact's data: at most 1,000 records, and about 1 MB.")
class ContactDataPayload extends Payload {
  @OptionalField(
    () => Json,
    `An object with the lists ${LISTS}. Each continues its namesake of the page before. Null on failure.`,
  )
  data?: ExportPage['data'];

  @OptionalField(() => String, 'Pass it as `after` for the next page. Null when this is the last.')
  nextCursor?: string | null;
}

@Resolver()
export class ContactDataResolver {
  constructor(private readonly service: ContactDataService) {}

  @Query(
    () => [Contact],
    `Up to 200 other contacts, those of tests included, that may be the same person: they have the same e-mail, or a phone that ends in the same eight digits, as their own or as their external id. ${TO_READ}`,
  )
  contactLookalikes(@CurrentActor() actor: Actor, @ContactIdArg() id: string): Promise<Contact[]> {
    return this.service.lookalikes(actor, id);
  }

  @Mutation(
    () => ContactDataPayload,
    `Hands out what Crivo holds on one contact, a page at a time, and notes that in the audit trail. ${TO_READ}`,
  )
  contactDataExport(
    @CurrentActor() actor: Actor,
    @ContactIdArg() id: string,
    @OptionalArg('after', () => String, "The previous page's `nextCursor`.") after?: string | null,
  ): Promise<ContactDataPayload> {
    return this.service.export(actor, id, after ?? null);
  }

  @Mutation(
    () => DeletePayload,
    'Erases a contact for good, with their conversations and all that those hold. Orders keep only their figures. Requires `WORKSPACE_MANAGE`, `CONVERSATIONS_READ` and `CONVERSATIONS_WRITE`, over the whole workspace.',
  )
  async contactErase(
    @CurrentActor() actor: Actor,
    @ContactIdArg() id: string,
  ): Promise<DeletePayload> {
    return { deletedId: await this.service.erase(actor, id) };
  }
}
