import type { Page, PageRequest } from '../../platform/database/paging.js';
import { connectionOf, PageArgs } from '../../platform/graphql/connection.js';
import {
  Arg,
  Field,
  IdArg,
  Int,
  Mutation,
  NULLABLE,
  ObjectType,
  OptionalArg,
  OptionalField,
  Query,
  Resolver,
  type ArgumentDecorator,
} from '../../platform/graphql/decorators.js';
import { payloadOf } from '../../platform/graphql/payload.js';
import { CurrentActor, type Actor } from '../../workspaces/actor.js';
import { Contact } from './contact.js';
import { ContactUpdateInput } from './contact.inputs.js';
import type { ContactService, ContactsFile } from './contact.service.js';

const ContactConnection = connectionOf(Contact);
const ContactPayload = payloadOf(Contact, 'The result of changing a contact.');
const TO_READ = 'Requires `CONVERSATIONS_READ`.';

function SearchArg(): ArgumentDecorator {
  const description =
    'Part of a name, e-mail, company, external id or phone. Case, accents and the punctuation of a phone do not matter.';
  return OptionalArg('search', () => String, description);
}

@ObjectType('Up to 10,000 contacts as a spreadsheet.')
class ContactsExport implements ContactsFile {
  @Field(
    () => String,
    'Save it as UTF-8. Phones are written as `55 11 98765-4321`. A text that a spreadsheet would compute or change, such as `=A1` or `007`, starts with an apostrophe.',
  )
  csv!: string;

  @Field(() => Int, 'How many contacts it holds.')
  count!: number;

  @OptionalField(() => String, 'Pass it as `after` for the next file. Null when this is the last.')
  nextCursor!: string | null;
}

@Resolver()
export class ContactResolver {
  constructor(private readonly service: ContactService) {}

  @Query(() => Contact, `One contact. ${TO_READ}`, NULLABLE)
  contact(@CurrentActor() actor: Actor, @IdArg('contact') id: string): Promise<Contact | null> {
    return this.service.find(actor, id);
  }

  @Query(() => ContactConnection, `The contacts of live conversations, newest first. ${TO_READ}`)
  contacts(
    @CurrentActor() actor: Actor,
    @SearchArg() search: string | null,
    @PageArgs() page: PageRequest,
  ): Promise<Page<Contact>> {
    return this.service.list(actor, search, page);
  }

  @Query(
    () => ContactsExport,
    `What \`contacts\` lists, as CSV with semicolons. ${TO_READ} Not for an attendant.`,
  )
  contactsExport(
    @CurrentActor() actor: Actor,
    @SearchArg() search: string | null,
    @OptionalArg('after', () => String, "The previous file's `nextCursor`.") after: string | null,
  ): Promise<ContactsFile> {
    return this.service.export(actor, search, after);
  }

  @Mutation(
    () => ContactPayload,
    'Changes a contact. Requires `CONVERSATIONS_READ` and `CONVERSATIONS_WRITE`.',
  )
  async contactUpdate(
    @CurrentActor() actor: Actor,
    @IdArg('contact') id: string,
    @Arg('input', () => ContactUpdateInput, 'The changes.') input: ContactUpdateInput,
  ): Promise<{ contact: Contact }> {
    return { contact: await this.service.update(actor, id, input) };
  }
}
