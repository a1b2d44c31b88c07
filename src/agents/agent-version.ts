import { Entity, Index, type Opt } from '@mikro-orm/core';
import { HIDDEN_BY_DEFAULT, type HiddenData } from '../hidden-data/kinds.js';
import type { OpeningHours } from '../hours/hours.js';
import { Column, Reference } from '../platform/database/columns.js';
import { ColumnField, OptionalColumnField } from '../platform/graphql/column-fields.js';
import { ObjectType } from '../platform/graphql/decorators.js';
import { newId } from '../platform/ids.js';
import type { ModelSettings } from '../platform/model/model-choice.js';
import { DEFAULT_TIME_ZONE } from '../workspaces/workspace.js';
import { Agent, type Brief, type ReviewErrorPolicy } from './agent.js';
import type { FollowUp } from './follow-up.js';

export interface AgentSettings extends Brief, ModelSettings {
  name: string;
  holdingMessage: string;
  maxInteractions: number;
  timeZone: string;
  quietMs: number | null;
  historyTokens: number;
  returnAfterMinutes: number;
  onReviewError: ReviewErrorPolicy;
  hiddenData: HiddenData[];
  hours: OpeningHours | null;
  followUps: FollowUp[];
  ratingQuestion: string | null;
}

export const DEFAULT_SETTINGS: Omit<AgentSettings, 'name' | 'instructions'> = {
  goals: [],
  shareable: [],
  holdingMessage: 'Vou confirmar essa informação com a equipe e já te retorno.',
  maxInteractions: 2,
  providerId: null,
  model: null,
  reasoningEffort: null,
  judgeProviderId: null,
  judgeModel: null,
  judgeReasoningEffort: null,
  fallbackProviderId: null,
  fallbackModel: null,
  timeZone: DEFAULT_TIME_ZONE,
  quietMs: null,
  historyTokens: 8_000,
  returnAfterMinutes: 720,
  onReviewError: 'SEND',
  hiddenData: HIDDEN_BY_DEFAULT,
  hours: null,
  followUps: [],
  ratingQuestion: null,
};

/**
 * Everything that defines an agent. Each part is validated as it is edited, by the folder that
 * knows it, and guardrails/settings/ gives `checks` and `preDecision` their full types.
 */
export interface AgentDocument {
  settings: AgentSettings;
  /** The `revisionId` of each trigger, in order. Triggers can be large, so versions share them. */
  triggers: string[];
  /** A check keeps its id from version to version. Its kind is its type. */
  checks: { id: string; kind: string }[];
  preDecision: { enabled: boolean; rules: object[] };
}

/** An agent as one of its versions sets it up. */
export type ConfiguredAgent = AgentSettings &
  Pick<Agent, 'id' | 'workspaceId' | 'kind' | 'versionId'>;

/** Each save of a draft is a row of its own, and publishing gives the last one its number. */
@Entity()
@Index({ properties: ['agentId'] })
@Index({
  name: 'agent_version_number_unique',
  expression:
    'create unique index agent_version_number_unique on agent_version (agent_id, number) where number > 0',
})
@ObjectType('An agent as it was once published, or saved as a draft. Its document never changes.')
export class AgentVersion {
  @ColumnField('uuid', "The version's id.", { primary: true })
  id: Opt<string> = newId();

  @Reference(() => Agent)
  agentId!: string;

  /** From 1. Number 0 holds only a brief from before agents had versions, for the reviews of it. */
  @OptionalColumnField('int', 'From 1, in the order of publishing. Null for a draft.')
  number: number | null = null;

  @Column('jsonb')
  document!: AgentDocument;

  @Column('text', { nullable: true })
  publishedBy: string | null = null;

  @Column('text', { nullable: true })
  note: string | null = null;

  @OptionalColumnField('int', 'For a rollback: the number of the version that it copies.')
  copyOf: number | null = null;

  @ColumnField('time', 'When it was published, or saved as a draft.')
  createdAt: Opt<Date> = new Date();
}

/** The part of a version that never changes, so any node may cache it for as long as it likes. */
export type VersionContent = Pick<AgentVersion, 'id' | 'agentId' | 'document'>;
