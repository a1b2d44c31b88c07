import { Entity, Index, type Opt } from '@mikro-orm/core';
import { Column, IdColumn, Reference } from '../platform/database/columns.js';
import {
  DateTime,
  defineEnum,
  Field,
  ID,
  Int,
  ObjectType,
  OptionalField,
} from '../platform/graphql/decorators.js';
import { newId } from '../platform/ids.js';
import { DEFAULT_TIME_ZONE, Workspace } from '../workspaces/workspace.js';

export const AgentKind = defineEnum('AgentKind', "Who writes an agent's replies.", {
  HOSTED: 'Crivo does.',
  EXTERNAL: 'Another system does.',
});
export type AgentKind = keyof typeof AgentKind;

export const ReviewErrorPolicy = defineEnum(
  'ReviewErrorPolicy',
  'What happens to an otherwise clean reply when the judge fails.',
  { SEND: 'It leaves.', HAND_OFF: 'It is withheld, and the conversation goes to the team.' },
);
export type ReviewErrorPolicy = keyof typeof ReviewErrorPolicy;

/** What the operator told the agent. Replies are reviewed against it. */
export interface Brief {
  instructions: string;
  goals: string[];
  shareable: string[];
}

@Entity()
@Index({ properties: ['workspaceId', 'id'] })
@ObjectType('Answers contacts, from its instructions, goals, triggers and guardrails.')
export class Agent implements Brief {
  @IdColumn()
  @Field(() => ID, "The agent's id.")
  id: Opt<string> = newId();

  @Reference(() => Workspace)
  workspaceId!: string;

  @Column('text')
  @Field(() => String, 'The name that contacts and the team see.')
  name!: string;

  @Column('text')
  @Field(() => AgentKind, 'Who writes the replies.')
  kind: Opt<AgentKind> = 'HOSTED';

  @Column('text')
  instructions!: string;

  @Column('jsonb')
  goals: Opt<string[]> = [];

  @Column('jsonb')
  shareable: Opt<string[]> = [];

  /** The AgentRevision that holds the three fields above as they stand. */
  @Column('uuid')
  revisionId: Opt<string> = newId();

  @Column('text')
  @Field(() => String, 'What a contact receives on a handoff.')
  holdingMessage: Opt<string> = 'Vou confirmar essa informação com a equipe e já te retorno.';

  @Column('int')
  @Field(() => Int, 'The most trigger calls behind one draft.')
  maxInteractions: Opt<number> = 2;

  @Column('text', { nullable: true })
  @OptionalField(() => String, "The model that writes the replies. Null means the server's.")
  model: string | null = null;

  @Column('text')
  @Field(() => String, 'The IANA zone of the date and time that the model is told.')
  timeZone: Opt<string> = DEFAULT_TIME_ZONE;

  @Column('int', { nullable: true })
  @OptionalField(
    () => Int,
    'How long a turn waits for another message. Null means 3,000 on WhatsApp, and no wait elsewhere.',
  )
  quietMs: number | null = null;

  @Column('int')
  @Field(() => Int, 'About how many tokens of earlier conversation the model receives.')
  historyTokens: Opt<number> = 8_000;

  @Column('int')
  @Field(
    () => Int,
    'The minutes of silence after which a `TEAM` conversation returns to the agent.',
  )
  returnAfterMinutes: Opt<number> = 720;

  @Column('text')
  @Field(() => ReviewErrorPolicy, 'What happens when the judge fails.')
  onReviewError: Opt<ReviewErrorPolicy> = 'SEND';

  @Column('time')
  @Field(() => DateTime, 'When the agent was made.')
  createdAt: Opt<Date> = new Date();
}

/** A brief as it once stood. Reviews point here, so that each need not copy the instructions. */
@Entity()
@Index({ properties: ['agentId'] })
export class AgentRevision implements Brief {
  @IdColumn()
  id!: string;

  @Reference(() => Agent)
  agentId!: string;

  @Column('text')
  instructions!: string;

  @Column('jsonb')
  goals!: string[];

  @Column('jsonb')
  shareable!: string[];
}
