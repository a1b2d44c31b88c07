import { z } from 'zod';
import { HiddenData } from '../hidden-data/kinds.js';
import { openingHours, OpeningHoursInput } from '../hours/hours.js';
import { Field, ID, InputType, Int, OptionalField } from '../platform/graphql/decorators.js';
import { text, timeZone } from '../platform/validation.js';
import { AgentKind, MODEL_FIELDS, ReasoningEffort, ReviewErrorPolicy } from './agent.js';
import { FollowUp, followUps } from './follow-up.js';

const NAME = 'The name that contacts and the team see.';
const INSTRUCTIONS = 'What the agent knows and how it behaves. At most 100,000 characters.';

@InputType('The settings of an agent that have defaults.')
abstract class AgentSettingsInput {
  @OptionalField(() => [String], 'What the agent works towards.')
  goals?: string[] | null;

  @OptionalField(() => [String], 'Data that the agent may give out, besides its instructions.')
  shareable?: string[] | null;

  @OptionalField(() => String, 'What a contact receives on a handoff.')
  holdingMessage?: string | null;

  @OptionalField(() => Int, 'The most trigger calls behind one draft, 1 to 10. Default 2.')
  maxInteractions?: number | null;

  @OptionalField(() => ID, MODEL_FIELDS.providerId)
  providerId?: string | null;

  @OptionalField(() => String, MODEL_FIELDS.model)
  model?: string | null;

  @OptionalField(() => ReasoningEffort, MODEL_FIELDS.reasoningEffort)
  reasoningEffort?: ReasoningEffort | null;

  @OptionalField(() => ID, MODEL_FIELDS.judgeProviderId)
  judgeProviderId?: string | null;

  @OptionalField(() => String, MODEL_FIELDS.judgeModel)
  judgeModel?: string | null;

  @OptionalField(() => ReasoningEffort, MODEL_FIELDS.judgeReasoningEffort)
  judgeReasoningEffort?: ReasoningEffort | null;

  @OptionalField(() => ID, MODEL_FIELDS.fallbackProviderId)
  fallbackProviderId?: string | null;

  @OptionalField(() => String, MODEL_FIELDS.fallbackModel)
  fallbackModel?: string | null;

  @OptionalField(() => String, 'An IANA zone. Default America/Sao_Paulo.')
  timeZone?: string | null;

  @OptionalField(() => Int, 'How long a turn waits for another message, at most 60,000.')
  quietMs?: number | null;

  @OptionalField(() => Int, 'The token budget for the conversation in a prompt. Default 8,000.')
  historyTokens?: number | null;

  @OptionalField(() => Int, 'Silence in `TEAM` before the agent is back. Default 720.')
  returnAfterMinutes?: number | null;

  @OptionalField(() => ReviewErrorPolicy, 'What happens when the judge fails. Default `SEND`.')
  onReviewError?: ReviewErrorPolicy | null;

  @OptionalField(
    () => [HiddenData],
    'What its models receive as tokens. Default: documents, cards, passwords and bank data. Empty hides nothing.',
  )
  hiddenData?: HiddenData[] | null;

  @OptionalField(() => OpeningHoursInput, 'When the business is open. Null, the default: always.')
  hours?: OpeningHoursInput | null;

  @OptionalField(() => [FollowUp], 'At most two, in order. Default: none.')
  followUps?: FollowUp[] | null;

  @OptionalField(
    () => String,
    'The satisfaction question that follows a visit, at most 500 characters. Null, the default: none.',
  )
  ratingQuestion?: string | null;
}

@InputType('A new agent.')
export class AgentCreateInput extends AgentSettingsInput {
  @Field(() => String, NAME)
  name!: string;

  @Field(() => String, INSTRUCTIONS)
  instructions!: string;

  @OptionalField(() => AgentKind, 'Who writes the replies. Default `HOSTED`.')
  kind?: AgentKind | null;
}

@InputType('Changes to an agent. A field that is left out stays as it is.')
export class AgentUpdateInput extends AgentSettingsInput {
  @OptionalField(() => String, NAME)
  name?: string | null;

  @OptionalField(() => String, INSTRUCTIONS)
  instructions?: string | null;
}

const agentFields = z.object({
  name: text(200),
  instructions: text(100_000, 'LIMIT_EXCEEDED'),
  goals: z.array(text(1_000)).max(50),
  shareable: z.array(text(1_000)).max(200),
  holdingMessage: text(1_000),
  maxInteractions: z.int().min(1).max(10),
  providerId: z.string().toLowerCase().nullable(),
  model: text(200).nullable(),
  reasoningEffort: z.enum(ReasoningEffort).nullable(),
  judgeProviderId: z.string().toLowerCase().nullable(),
  judgeModel: text(200).nullable(),
  judgeReasoningEffort: z.enum(ReasoningEffort).nullable(),
  fallbackProviderId: z.string().toLowerCase().nullable(),
  fallbackModel: text(200).nullable(),
  timeZone,
  quietMs: z.int().min(0).max(60_000).nullable(),
  historyTokens: z.int().min(0).max(200_000),
  returnAfterMinutes: z.int().min(1).max(525_600),
  onReviewError: z.enum(ReviewErrorPolicy),
  hiddenData: z
    .array(z.enum(HiddenData))
    .transform((kinds) => Object.values(HiddenData).filter((kind) => kinds.includes(kind))),
  hours: openingHours.nullable(),
  followUps,
  ratingQuestion: text(500).nullable(),
});

export const agentChanges = agentFields.partial();

export const newAgent = agentChanges.extend({
  name: agentFields.shape.name,
  instructions: agentFields.shape.instructions,
  kind: z.enum(AgentKind).optional(),
});
