import { ConversationIdArg } from '../../conversations/conversation.resolver.js';
import {
  Arg,
  Field,
  FieldResolver,
  IdArg,
  InputType,
  Mutation,
  OptionalField,
  Resolver,
  Root,
} from '../../platform/graphql/decorators.js';
import { DeletePayload, payloadOf } from '../../platform/graphql/payload.js';
import { CurrentActor, type Actor } from '../../workspaces/actor.js';
import { Note, NOTE_EVENTS, type NoteAdded } from './note.js';
import type { NoteService } from './note.service.js';

const NotePayload = payloadOf(Note, 'The result of writing a note.');

@InputType('A private note.')
class NoteInput {
  @Field(() => String, 'At most 10,000 characters.')
  text!: string;

  @OptionalField(
    () => String,
    'A repeat with the same key, by the same author, gives the same note.',
  )
  idempotencyKey?: string | null;
}

@Resolver()
class NoteResolver {
  constructor(private readonly notes: NoteService) {}

  @Mutation(
    () => NotePayload,
    "Puts a private note on a conversation's timeline. It takes nothing over, and the agent goes on. Requires `CONVERSATIONS_WRITE`.",
  )
  async noteAdd(
    @CurrentActor() actor: Actor,
    @ConversationIdArg('conversationId') conversationId: string,
    @Arg('input', () => NoteInput, 'The note.') input: NoteInput,
  ): Promise<{ note: Note }> {
    return { note: await this.notes.add(actor, conversationId, input) };
  }

  @Mutation(
    () => DeletePayload,
    "Removes a note's text for good. A repeat changes nothing. Requires `CONVERSATIONS_WRITE`, and for someone else's note `WORKSPACE_MANAGE` too.",
  )
  async noteDelete(
    @CurrentActor() actor: Actor,
    @IdArg('note') id: string,
  ): Promise<DeletePayload> {
    return { deletedId: await this.notes.delete(actor, id) };
  }
}

export function noteResolvers(notes: NoteService): object[] {
  const ofEvents = NOTE_EVENTS.map((type) => {
    @Resolver(() => type)
    class NoteEventResolver {
      @FieldResolver(() => Note, 'The note, as it is now.')
      note(@Root() { noteId }: NoteAdded): Promise<Note | null> {
        return notes.load(noteId);
      }
    }
    return new NoteEventResolver();
  });
  return [new NoteResolver(notes), ...ofEvents];
}
