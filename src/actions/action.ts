import type { EntityManager } from '@mikro-orm/postgresql';
import type { z } from 'zod';
import type { AgentService } from '../agents/agent.service.js';
import type { ChannelLines } from '../channels/lines.js';
import type { RichContent } from '../conversations/messages/content.js';
import type { ConversationStore } from '../conversations/conversation-store.js';
import type { GoogleTokens } from '../integrations/google/tokens.js';
import type { IntegrationType, OpenIntegration } from '../integrations/integration-kind.js';
import type { KnowledgeSearch } from '../knowledge/knowledge-search.js';
import type { Database } from '../platform/database/database.js';
import { defineEnum } from '../platform/graphql/decorators.js';
import type { Fault } from '../platform/reasons/reasons.js';
import type { JsonObject } from '../platform/text/json.js';
import type { ModelGateway } from '../platform/model/gateway.js';
import type { OutboundHttp } from '../platform/outbound/http.js';
import type { UsageMeter } from '../usage/usage-meter.js';
import type { WorkspaceService } from '../workspaces/workspace.service.js';
import type { Surroundings } from './templates.js';

export const ActionType = defineEnum('ActionType', 'What a trigger is bound to.', {
  WEBHOOK: 'An HTTP request.',
  MCP: 'A tool of an MCP server.',
  NATIVE: 'A rich message in the reply.',
  CRM: 'The built-in contacts.',
  GOOGLE_CALENDAR: 'Google Calendar.',
  KNOWLEDGE: "The workspace's documents.",
  META_ADS: "Meta's Conversions API.",
  CHAT_INTEGRATION: 'The Chatcenter.',
  CATALOG: 'The built-in products and cart.',
  FEEGOW: 'Feegow clinic management.',
  Z_API: 'Chats at Z-API.',
  MY_ZAP: 'Chats at MyZap.',
  EVOLUTION: 'Chats at Evolution API.',
});
export type ActionType = keyof typeof ActionType;

export const ActionEffect = defineEnum('ActionEffect', 'What an action does to the world.', {
  READ: 'Changes nothing, so it may be repeated.',
  DRAFT: 'Only adds to the draft, and takes effect when the draft leaves.',
  WRITE: 'Changes something, so it never happens twice.',
});
export type ActionEffect = keyof typeof ActionEffect;

export interface RequestedStatus {
  status: 'WAITING_TEAM' | 'RESOLVED';
  reason: string | null;
}

export interface RichMessage {
  /** The message as plain text. */
  text: string;
  content: RichContent | null;
}

/** What a DRAFT action adds to the draft. */
export type DraftPart = RequestedStatus | RichMessage;

/** `text` is what the model reads, so it holds no secret and no stack trace. */
export interface ActionResult {
  status: 'SUCCEEDED' | 'FAILED' | 'UNCONFIRMED';
  text: string;
  /** Whether the same call could work a moment later. */
  isTransient: boolean;
  draftPart?: DraftPart;
  /** Why a service failed, for the team. */
  report?: Fault;
}

type Failing = Partial<Pick<ActionResult, 'isTransient' | 'report'>>;

export function succeeded(text: string): ActionResult {
  return { status: 'SUCCEEDED', text, isTransient: false };
}

/** The action surely did not happen. */
export function failed(text: string, { isTransient = false, report }: Failing = {}): ActionResult {
  return { status: 'FAILED', text, isTransient, report };
}

/** The action may or may not have happened. */
export function unconfirmed(
  text: string,
  { isTransient = true, report }: Failing = {},
): ActionResult {
  return { status: 'UNCONFIRMED', text, isTransient, report };
}

/** The JSON Schema of what an action reads from a call. */
export interface InputSchema extends JsonObject {
  type: 'object';
  properties: Record<string, JsonObject>;
  required: string[];
}

/** The conversation that an action is for. For a copilot, the one that it is about, if any. */
export interface CallConversation {
  id: string;
  workspaceId: string;
  agentId: string;
  /** The caller is the team, which is not limited to one contact's data. */
  isCopilot: boolean;
  /** The number that the channel vouches for, unlike one that the contact merely states. */
  verifiedPhone: string | null;
  /** The ids that its contact had before a merge. */
  formerContactIds: string[];
  /** The agent's. */
  timeZone: string;
  /** For a date such as "2027-12-25". Always false for an agent with no opening hours. */
  isClosedDay: (day: string) => boolean;
}

export interface ActionCall<Config> {
  /** From the operator. */
  config: Config;
  /** From the model, as the trigger names them. */
  arguments: JsonObject;
  /** The arguments, and with them the action's own inputs under the action's names. */
  input: JsonObject;
  /** The arguments that none of the action's inputs reads. */
  otherArguments: JsonObject;
  surroundings: Surroundings;
  conversation: CallConversation;
  integration: OpenIntegration | null;
  /** The same for every try of one call, across crashes too. */
  idempotencyKey: string;
  /** For an approved write: what the team was shown beside its arguments. */
  approved?: JsonObject;
}

export interface ActionServices {
  db: Database;
  http: OutboundHttp;
  model: ModelGateway;
  meter: UsageMeter;
  workspaces: WorkspaceService;
  agents: AgentService;
  conversations: ConversationStore;
  googleTokens: GoogleTokens;
  knowledge: KnowledgeSearch;
  lines: ChannelLines;
}

/** For a write that a rerun may make again, for an item that the turn has not written. */
export interface PerItem {
  /** The same for every way to name one item. Throws an UnmetCall when the input names none. */
  itemOf(input: JsonObject, em: EntityManager, workspaceId: string): Promise<string>;
  /** The subtype whose write leaves a rerun no item to add. */
  closedBy: string;
}

export interface Action<Config = unknown> {
  type: ActionType;
  subtype: string | null;
  /** In Portuguese, as is the `description` that is suggested for its trigger. */
  label: string;
  description: string;
  /** The Portuguese names that its inputs go by, and that map with no template. */
  usualNames?: Record<string, string[]>;
  /** The inputs that are URLs. In their templates, values are encoded and cannot choose the host. */
  urlInputs?: string[];
  config: z.ZodType<Config>;
  /** The fields of its config that are templates over its inputs. `config.inputs` always is one. */
  templateFields?: string[];
  /**
   * `config.tool` is a service's own text and schema. It holds no template, the model is offered
   * the whole schema, and an argument goes to the service as it came.
   */
  storesTool?: boolean;
  /** What is wrong with one input's value, for the values that a config fixes. */
  faultIn?(input: string, value: unknown): Fault | null;
  inputs(config: Config): InputSchema;
  /** The names whose values this config decides, whatever a call says. */
  fixedNames?(config: Config): string[];
  /** Whether it passes on the arguments that none of its inputs reads. */
  takesOtherArguments?(config: Config): boolean;
  perItem?: PerItem;
  /** Its write changes only its own conversation, so a test has no need to simulate it. */
  staysInConversation?: boolean;
  effect(config: Config): ActionEffect;
  /** True when the service takes a repeat with the same idempotency key as the same write. */
  honoursKey(config: Config): boolean;
  integration?: {
    type: IntegrationType;
    isRequired: boolean;
    /** Why this integration cannot serve this config, or null when it can. */
    objection(config: Config, integration: OpenIntegration['config']): Fault | null;
  };
  /**
   * What the write would act on that its arguments do not tell, for the team that is to approve it.
   * Throws an UnmetCall or an InputError when it could not run now, and then nobody is asked.
   */
  preview?(call: ActionCall<Config>, services: ActionServices): Promise<JsonObject>;
  /** A throw counts as an unknown outcome. */
  run(call: ActionCall<Config>, services: ActionServices): Promise<ActionResult>;
}

export function defineAction<Config>(action: Action<Config>): Action {
  return action;
}
