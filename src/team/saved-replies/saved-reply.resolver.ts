import { ConversationIdArg } from '../../conversations/conversation.resolver.js';
import type { Page, PageRequest } from '../../platform/database/paging.js';
import { connectionOf, PageArgs } from '../../platform/graphql/connection.js';
import {
  Arg,
  Field,
  FieldResolver,
  IdArg,
  InputType,
  Mutation,
  OptionalField,
  Query,
  Resolver,
  Root,
} from '../../platform/graphql/decorators.js';
import { DeletePayload, payloadOf } from '../../platform/graphql/payload.js';
import { CurrentActor, type Actor } from '../../workspaces/actor.js';
import { SavedReply } from './saved-reply.js';
import type { SavedReplyService } from './saved-reply.service.js';

const TO_MANAGE = 'Requires `CONVERSATIONS_WRITE`, for the whole workspace.';
const SHORTCUT =
  'Up to 40 letters, digits, hyphens and underscores. Unique, whatever its case and accents.';
const TEXT =
  "Up to 4,000 characters. It may hold {{nome}} (the contact's first name), {{nome_completo}}, {{atendente}} and {{empresa}}, and no other braces.";

const SavedReplyConnection = connectionOf(SavedReply);
const SavedReplyPayload = payloadOf(
  SavedReply,
  'The result of changing a saved reply.',
  'The saved reply.',
);

@InputType('A new saved reply.')
class SavedReplyCreateInput {
  @Field(() => String, SHORTCUT)
  shortcut!: string;

  @Field(() => String, TEXT)
  text!: string;
}

@InputType('Changes to a saved reply. A field that is left out stays as it is.')
class SavedReplyUpdateInput {
  @OptionalField(() => String, SHORTCUT)
  shortcut?: string | null;

  @OptionalField(() => String, TEXT)
  text?: string | null;
}

@Resolver(() => SavedReply)
export class SavedReplyResolver {
  constructor(private readonly service: SavedReplyService) {}

  @Query(
    () => SavedReplyConnection,
    "The workspace's saved replies, oldest first. Requires `CONVERSATIONS_READ` or `CONVERSATIONS_WRITE`.",
  )
  savedReplies(
    @CurrentActor() actor: Actor,
    @PageArgs() page: PageRequest,
  ): Promise<Page<SavedReply>> {
    return this.service.list(actor, page);
  }

  @FieldResolver(
    () => String,
    'The text for one conversation, with the caller as the attendant. A name that is unknown is left out. Requires `CONVERSATIONS_READ`.',
  )
  filledText(
    @Root() reply: SavedReply,
    @CurrentActor() actor: Actor,
    @ConversationIdArg('conversationId') conversationId: string,
  ): Promise<string> {
    return this.service.fill(actor, reply, conversationId);
  }

  @Mutation(() => SavedReplyPayload, `Adds a saved reply, of at most 200. ${TO_MANAGE}`)
  async savedReplyCreate(
    @CurrentActor() actor: Actor,
    @Arg('input', () => SavedReplyCreateInput, 'The reply.') input: SavedReplyCreateInput,
  ): Promise<{ savedReply: SavedReply }> {
    return { savedReply: await this.service.create(actor, input) };
  }

  @Mutation(() => SavedReplyPayload, `Changes a saved reply. ${TO_MANAGE}`)
  async savedReplyUpdate(
    @CurrentActor() actor: Actor,
    @IdArg('saved reply') id: string,
    @Arg('input', () => SavedReplyUpdateInput, 'The changes.') input: SavedReplyUpdateInput,
  ): Promise<{ savedReply: SavedReply }> {
    return { savedReply: await this.service.update(actor, id, input) };
  }

  @Mutation(() => DeletePayload, `Deletes a saved reply. ${TO_MANAGE}`)
  async savedReplyDelete(
    @CurrentActor() actor: Actor,
    @IdArg('saved reply') id: string,
  ): Promise<DeletePayload> {
    return { deletedId: await this.service.delete(actor, id) };
  }
}
