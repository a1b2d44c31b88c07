import { Field, ID, InputType, Int, OptionalField } from '../platform/graphql/decorators.js';
import { ContactInput } from './contacts/contact.inputs.js';
import { ConversationMode, ConversationStatus } from './conversation.js';
import { TemplateHeaderFormat } from './messages/template-parts.js';

@InputType('A new conversation.')
export class ConversationStartInput {
  @OptionalField(() => ConversationMode, 'What the conversation is for. Default `LIVE`.')
  mode?: ConversationMode | null;

  @OptionalField(() => ContactInput, 'Who the contact is. Not for `COPILOT`.')
  contact?: ContactInput | null;

  @OptionalField(
    () => String,
    "A number that your channel has proved to be the contact's, with + and its country code. It opens their records in Feegow, so never pass one that they typed.",
  )
  verifiedPhone?: string | null;

  @OptionalField(() => Boolean, 'For `TEST`: really run writing actions. Default false.')
  liveActions?: boolean | null;

  @OptionalField(
    () => ID,
    'For `TEST`: the draft or any earlier version, which then answers every turn. Requires `AGENTS_MANAGE`.',
  )
  agentVersionId?: string | null;

  @OptionalField(() => ID, 'For `COPILOT`: the live conversation to talk about.')
  aboutConversationId?: string | null;
}

@InputType('Which conversations to list. Every field that is given must match.')
export class ConversationFilter {
  @OptionalField(() => ID, "Only this agent's.")
  agentId?: string | null;

  @OptionalField(() => ConversationStatus, 'Only those in this status.')
  status?: ConversationStatus | null;

  @OptionalField(() => Boolean, 'Only those with something in `attention`, or only those without.')
  needsAttention?: boolean | null;

  @OptionalField(() => String, 'Only those with this tag. Case and accents do not count.')
  tag?: string | null;

  @OptionalField(() => ConversationMode, 'Default `LIVE`. `COPILOT` lists only your own.')
  mode?: ConversationMode | null;

  @OptionalField(
    () => String,
    "Part of the contact's name, phone, e-mail, company or external id, or words that are all in one message or one tag. Case, accents and a phone's punctuation do not count. Messages and tags are searched once a word has three characters.",
  )
  search?: string | null;

  @OptionalField(
    () => String,
    "Only those that began or had a message from this day on, as `2027-01-15`, in the workspace's time zone.",
  )
  from?: string | null;

  @OptionalField(() => String, 'The last day of that period, included.')
  to?: string | null;

  @OptionalField(() => ID, 'Only those that this member or key has.')
  assigneeId?: string | null;

  @OptionalField(
    () => ID,
    'Only your own talks with the copilot about this conversation. `mode` then defaults to `COPILOT`.',
  )
  aboutConversationId?: string | null;
}

@InputType('A message to send.')
export class MessageInput {
  @Field(() => String, 'The text, at most 65,536 characters. With a file, its caption or empty.')
  text!: string;

  @OptionalField(() => ID, 'A file to send, as `POST /v1/conversations/{id}/uploads` gave it.')
  uploadId?: string | null;

  @OptionalField(() => String, 'Sending again with the same key gives the first message back.')
  idempotencyKey?: string | null;
}

@InputType("The value of a variable in a template's body.")
class TemplateParameterInput {
  @OptionalField(() => String, "The variable's name. Leave it out where variables are numbered.")
  name?: string | null;

  @Field(() => String, 'The value.')
  value!: string;
}

@InputType("The value of a template's header.")
class TemplateHeaderInput {
  @Field(() => String, "The text's variable, or the address of the header's file.")
  value!: string;

  @OptionalField(
    () => TemplateHeaderFormat,
    "Needed only where Meta's templates cannot be listed. Default `TEXT`.",
  )
  format?: TemplateHeaderFormat | null;

  @OptionalField(() => String, "A named variable's name, or a document's.")
  name?: string | null;
}

@InputType("The value of the variable in one of a template's buttons.")
class TemplateButtonInput {
  @Field(() => Int, "The button's place among all the template's buttons, from 0.")
  index!: number;

  @Field(() => String, "The end of the button's link, or the code that it copies.")
  value!: string;
}

@InputType('A message from a template that Meta has approved.')
export class TemplateMessageInput {
  @Field(() => String, "The template's name.")
  name!: string;

  @OptionalField(() => String, 'Its language. Default `pt_BR`.')
  language?: string | null;

  @OptionalField(() => [TemplateParameterInput], "The values of its body's variables, in order.")
  parameters?: TemplateParameterInput[] | null;

  @OptionalField(() => TemplateHeaderInput, 'For a header with a variable or a file.')
  header?: TemplateHeaderInput | null;

  @OptionalField(() => [TemplateButtonInput], 'For the buttons that have a variable.')
  buttons?: TemplateButtonInput[] | null;

  @OptionalField(
    () => String,
    "The message as it reads. The team and the agent see it, and a channel without templates sends it. Meta's own wording replaces it where templates can be listed.",
  )
  text?: string | null;

  @OptionalField(() => String, 'Sending again with the same key gives the first message back.')
  idempotencyKey?: string | null;
}
